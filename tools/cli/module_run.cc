#include "tools/cli/module_run.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "support/files/paths.h"
#include "support/os/files.h"
#include "support/os/output.h"
#include "support/os/terminal.h"
#include "support/os/workers.h"
#include "support/text/text.h"
#include "tools/cli/wire.h"

namespace spvfit {
namespace {

// Processor time for one input, past which its worker is taken to hang. Validation is a hundred
// times faster than this, unless one huge function makes it quadratic.
constexpr size_t kBaseSeconds = 10;
constexpr size_t kBytesPerSecond = 50'000;

// A worker's answer for one input: its outcome, or where the modules in it lie.
struct Reply {
  size_t task = 0;
  std::vector<Outcome> outcomes;
  std::vector<Part> parts;

  auto Fields() { return std::tie(task, outcomes, parts); }
};

// Less those that the configuration excludes, which may leave none.
absl::StatusOr<std::vector<Input>> SelectInputs(const ModuleOptions& options,
                                                const Config& config) {
  const std::vector<std::string>& paths = options.paths.empty() ? config.paths : options.paths;
  if (paths.empty() && !options.staged)
    return Invalid("name a file or a directory, or list `paths` in ", kConfigName);
  SPVFIT_ASSIGN_OR_RETURN(
      const auto files,
      options.staged ? *options.staged : FindInputs(*options.files, paths, options.embedded));
  absl::StatusOr<std::vector<Input>> inputs = std::vector<Input>();
  for (const InputFile& file : files) inputs->push_back({file});
  if (inputs.ok() && !config.exclude.empty()) {
    std::erase_if(*inputs, [&](const Input& input) {
      return MatchesAny(config.exclude, PathFrom(config.directory(), input.path));
    });
    // A hook may be handed only excluded files; a project that excludes all its own is mistaken.
    if (inputs->empty() && options.paths.empty() && !options.staged)
      return Invalid(config.file, " excludes every module");
  }
  return inputs;
}

class ModuleRunner {
 public:
  ModuleRunner(const ModuleOptions& options, const Config& config, const ModuleHandler& handler)
      : options_(options), config_(config), handler_(handler) {}

  absl::StatusOr<RunResult> Run() {
    if (absl::Status parsed = ParseOptions(); !parsed.ok()) return parsed;
    auto inputs = SelectInputs(options_, config_);
    if (!inputs.ok()) return inputs.status();
    if (absl::Status vetted = handler_.vet ? handler_.vet(*inputs) : absl::OkStatus(); !vetted.ok())
      return vetted;
    RunResult result;
    const bool had_inputs = !inputs->empty();
    // A file that turns out to hold several modules gives a second round of work.
    auto parts = RunRound(std::move(*inputs), result.outcomes);
    if (parts.ok()) parts = RunRound(std::move(*parts), result.outcomes);
    if (!parts.ok()) return parts.status();
    if (had_inputs && result.outcomes.empty())
      return Invalid("no SPIR-V module in ", absl::StrJoin(options_.paths, ", "));
    std::ranges::sort(result.outcomes, {}, &Outcome::path);
    // A value that suits no constant leaves a module with nothing to report.
    for (const Outcome& outcome : result.outcomes) {
      if (outcome.pieces.empty()) return Invalid(outcome.failure);
    }
    FindFailures(result);
    return result;
  }

 private:
  absl::Status ParseOptions() {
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

  // Returns the parts that are still to be processed.
  absl::StatusOr<std::vector<Input>> RunRound(std::vector<Input> inputs,
                                              std::vector<Outcome>& outcomes) const {
    // Largest first, so that no core is left alone with a big module at the end.
    std::ranges::stable_sort(inputs, std::greater(), &Input::size);
    outcomes.reserve(outcomes.size() + inputs.size());
    std::vector<Input> parts;
    const auto run = [&](size_t task, int crashes) {
      Reply reply = {task};
      Process(inputs[task], crashes, reply);
      std::string bytes;
      Encode(reply, bytes);
      return bytes;
    };
    const auto collect = [&](size_t /*task*/, std::string_view bytes) {
      auto reply = Decode<Reply>(bytes);
      std::ranges::move(reply.outcomes, std::back_inserter(outcomes));
      for (const Part& part : reply.parts) {
        Input& input = parts.emplace_back(inputs[reply.task]);
        input.size = part.size;
        input.part = part;
      }
    };
    const auto patience = [&](size_t task) {
      return kBaseSeconds + (inputs[task].size / kBytesPerSecond);
    };
    std::string_view erase;
    const auto show = [&](size_t done) {
      if (!IsTerminal(Stream::kError)) return;
      erase = "\r\x1b[K";
      std::ignore = WriteToStandardError(
          absl::StrCat(erase, Grouped(done), " of ", Counted(inputs.size(), "module")));
    };
    const absl::Status ran =
        RunInWorkers({inputs.size(), run, collect, patience, show}, options_.jobs);
    std::ignore = WriteToStandardError(erase);
    if (!ran.ok()) return ran;
    return parts;
  }

  void Process(const Input& input, int crashes, Reply& reply) const {
    if (crashes > 1) {
      reply.outcomes = {Refuse(
          input,
          {"reading this module crashed, or ran out of memory or time, even without validation"})};
      return;
    }
    const auto bytes =
        ReadInput(*options_.files, input,
                  options_.embedded && !input.part ? kMaxContainerBytes : kMaxModuleBytes);
    if (!bytes.ok()) {
      reply.outcomes = {Refuse(input, {std::string(bytes.status().message())})};
      if (!absl::IsResourceExhausted(bytes.status()))
        reply.outcomes.front().failure = bytes.status().message();
      return;
    }
    const std::vector<std::string_view> modules = input.part
                                                      ? std::vector<std::string_view>{*bytes}
                                                      : SplitIntoModules(*bytes, options_.embedded);
    // A file that is named as a module must not be passed over for holding none.
    if (modules.empty() ? HasModuleSuffix(input.path)
                        : modules.size() == 1 && modules.front().size() == bytes->size()) {
      reply.outcomes.push_back(ProcessModule(input, *bytes, crashes));
      return;
    }
    Part part;
    for (const std::string_view module : modules) {
      part.lines_before += std::count(bytes->data() + part.offset, module.data(), '\n');
      part.offset = module.data() - bytes->data();
      part.size = module.size();
      ++part.ordinal;
      reply.parts.push_back(part);
    }
  }

  static Outcome Start(const Input& input, bool is_binary) {
    Outcome outcome{.path = input.Name(), .origin = {input.path}};
    if (is_binary) outcome.origin.start = input.part ? input.part->offset : 0;
    return outcome;
  }

  Outcome Refuse(const Input& input, const LoadFault& fault) const {
    Outcome outcome = Start(input, /*is_binary=*/true);
    handler_.on_malformed(fault, outcome);
    return outcome;
  }

  Outcome ProcessModule(const Input& input, std::string_view bytes, int crashes) const {
    const auto read =
        ReadSource(bytes, {.assembly_version = version_,
                           .may_validate = crashes == 0,
                           .lines_before = input.part ? input.part->lines_before : 0});
    if (const auto* fault = std::get_if<LoadFault>(&read)) return Refuse(input, *fault);

    Outcome outcome =
        Start(input, std::get<Source>(read).text.empty() && !std::get<Source>(read).from_array);
    const auto& source = std::get<Source>(read);
    const auto variants = ExpandVariants(source.module, SpecsFor(input));
    if (!variants.ok()) {
      outcome.failure = absl::StrCat(input.path, ": ", variants.status().message());
      return outcome;
    }
    const Analysis analysis(source.module, options_.entry_point);
    outcome.matched_specs = variants->matched;
    outcome.has_named_entry_point = analysis.has_named_entry_point;
    handler_.on_module({input, bytes, source, analysis, variants->all, crashes > 0}, outcome);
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

absl::StatusOr<Config> LoadConfig(const ModuleOptions& options) {
  const auto file =
      options.config_file || options.isolated ? options.config_file : FindConfig(*options.files);
  if (!file) return Config();
  const auto text = options.files->Read(*file, kMaxConfigBytes);
  if (!text.ok()) return text.status();
  return ParseConfig(*text, *file);
}

absl::StatusOr<RunResult> RunOnModules(const ModuleOptions& options, const Config& config,
                                       const ModuleHandler& handler) {
  return ModuleRunner(options, config, handler).Run();
}

}  // namespace spvfit
