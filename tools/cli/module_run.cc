#include "tools/cli/module_run.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "support/files.h"
#include "tools/cli/wire.h"
#include "tools/cli/workers.h"

namespace spvfit {
namespace {

class ModuleRunner {
 public:
  ModuleRunner(const ModuleOptions& options, const Config& config, const ModuleHandler& handler)
      : options_(options), config_(config), handler_(handler) {}

  StatusOr<RunResult> Run() {
    if (Status parsed = ParseOptions(); !parsed.ok()) return parsed;
    auto inputs = SelectInputs(options_, config_);
    if (!inputs.ok()) return inputs.status();
    // Largest first, so that no core is left alone with a big module at the end.
    std::ranges::stable_sort(*inputs, std::greater(), &Input::size);

    RunResult result;
    const Tasks tasks = {
        .count = inputs->size(),
        .run =
            [&](size_t task, int crashes) {
              Outcome outcome = Process((*inputs)[task], crashes);
              std::string bytes;
              Encode(outcome, bytes);
              return bytes;
            },
        .collect =
            [&](std::string_view bytes) { result.outcomes.push_back(Decode<Outcome>(bytes)); },
    };
    if (Status ran = RunInWorkers(tasks, options_.jobs); !ran.ok()) return ran;
    std::ranges::sort(result.outcomes, {}, &Outcome::path);
    // A value that suits no constant leaves a module with nothing to report.
    for (const Outcome& outcome : result.outcomes) {
      if (outcome.pieces.empty()) return Invalid(outcome.failure);
    }
    FindFailures(result);
    return result;
  }

 private:
  Status ParseOptions() {
    if (const auto text = options_.spirv_version ? options_.spirv_version : config_.spirv_version) {
      version_ = ParseVersion(*text);
      if (!version_)
        return Invalid("--spirv-version ", *text, ": expected 1.0 to ", ToString(LatestVersion()));
    }
    for (const std::string& text : options_.specs) {
      auto setting = ParseSpecSetting(text);
      if (!setting.ok()) return setting.status();
      specs_.push_back(std::move(*setting));
    }
    return {};
  }

  Outcome Process(const Input& input, int crashes) const {
    Outcome outcome{.path = input.path};
    const auto reject = [&](const Malformed& fault) {
      handler_.on_malformed(fault, outcome);
      return std::move(outcome);
    };
    if (crashes > 1)
      return reject({"reading this module crashed, or ran out of memory, even without validation"});
    const auto bytes = ReadFile(input.path, kMaxModuleBytes);
    if (!bytes.ok()) {
      if (bytes.status().code() != Status::kOverLimit) outcome.failure = bytes.status().message();
      return reject({bytes.status().message()});
    }
    const auto read =
        ReadSource(*bytes, {.assembly_version = version_, .may_validate = crashes == 0});
    if (const auto* fault = std::get_if<Malformed>(&read)) return reject(*fault);

    const auto& source = std::get<Source>(read);
    const auto variants = ExpandVariants(source.module, SpecsFor(input));
    if (!variants.ok()) {
      outcome.failure = absl::StrCat(input.path, ": ", variants.status().message());
      return outcome;
    }
    const Analysis analysis(source.module, options_.entry_point);
    outcome.matched_specs = variants->matched;
    outcome.has_named_entry_point = analysis.has_named_entry_point;
    handler_.on_module({input, *bytes, source, analysis, variants->all, crashes > 0}, outcome);
    return outcome;
  }

  // The command line's settings, then the configuration's. One that is for other paths keeps its
  // position, with no key.
  std::vector<SpecSetting> SpecsFor(const Input& input) const {
    std::vector<SpecSetting> specs = specs_;
    for (const ConfiguredSpec& spec : config_.specs) {
      const bool applies =
          spec.paths.empty() || MatchesAny(spec.paths, PathFrom(config_.directory(), input.path));
      specs.push_back(applies ? spec.setting : SpecSetting());
    }
    return specs;
  }

  void FindFailures(RunResult& result) const {
    std::vector<bool> matched(specs_.size());
    for (const Outcome& outcome : result.outcomes) {
      if (!outcome.failure.empty()) result.failures.push_back(outcome.failure);
      for (const size_t spec : outcome.matched_specs) {
        if (spec < specs_.size()) {
          matched[spec] = true;
        } else {
          result.matched_specs.insert(spec - specs_.size());
        }
      }
    }
    if (!result.failures.empty() || result.outcomes.empty()) return;
    for (size_t i = 0; i < specs_.size(); ++i) {
      if (!matched[i])
        result.failures.push_back(absl::StrCat("--spec ", options_.specs[i],
                                               ": no module has a specialization constant ",
                                               specs_[i].key));
    }
    if (options_.entry_point &&
        std::ranges::none_of(result.outcomes, &Outcome::has_named_entry_point)) {
      result.failures.push_back(absl::StrCat("--entry-point ", *options_.entry_point,
                                             ": no module has an entry point of that name"));
    }
  }

  const ModuleOptions& options_;
  const Config& config_;
  const ModuleHandler& handler_;
  std::optional<Version> version_;
  std::vector<SpecSetting> specs_;
};

}  // namespace

StatusOr<Config> LoadConfig(const ModuleOptions& options) {
  const auto file = options.config_file || options.isolated ? options.config_file : FindConfig();
  if (!file) return Config();
  const auto text = ReadFile(*file, kMaxConfigBytes);
  if (!text.ok()) return text.status();
  return ParseConfig(*text, *file);
}

StatusOr<std::vector<Input>> SelectInputs(const ModuleOptions& options, const Config& config) {
  const std::vector<std::string>& paths = options.paths.empty() ? config.paths : options.paths;
  if (paths.empty()) return Invalid("name a file or a directory, or list `paths` in ", kConfigName);
  auto inputs = FindInputs(paths);
  if (inputs.ok() && !config.exclude.empty()) {
    std::erase_if(*inputs, [&](const Input& input) {
      return MatchesAny(config.exclude, PathFrom(config.directory(), input.path));
    });
    // A hook may be handed only excluded files; a project that excludes all its own is mistaken.
    if (inputs->empty() && options.paths.empty())
      return Invalid(config.file, " excludes every module");
  }
  return inputs;
}

StatusOr<RunResult> RunOnModules(const ModuleOptions& options, const Config& config,
                                 const ModuleHandler& handler) {
  return ModuleRunner(options, config, handler).Run();
}

}  // namespace spvfit
