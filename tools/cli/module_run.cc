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
  ModuleRunner(const ModuleOptions& options, const ModuleHandler& handler)
      : options_(options), handler_(handler) {}

  StatusOr<RunResult> Run() {
    if (Status parsed = ParseOptions(); !parsed.ok()) return parsed;
    auto inputs = FindInputs(options_.paths);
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
    result.failures = Failures(result.outcomes);
    return result;
  }

 private:
  Status ParseOptions() {
    if (options_.spirv_version) {
      version_ = ParseVersion(*options_.spirv_version);
      if (!version_) {
        return Invalid("--spirv-version ", *options_.spirv_version, ": expected 1.0 to ",
                       ToString(LatestVersion()));
      }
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
    const auto variants = ExpandVariants(source.module, specs_);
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

  std::vector<std::string> Failures(std::span<const Outcome> outcomes) const {
    std::vector<std::string> failures;
    std::vector<bool> matched(specs_.size());
    for (const Outcome& outcome : outcomes) {
      if (!outcome.failure.empty()) failures.push_back(outcome.failure);
      for (const size_t spec : outcome.matched_specs) matched[spec] = true;
    }
    if (!failures.empty()) return failures;
    for (size_t i = 0; i < specs_.size(); ++i) {
      if (!matched[i])
        failures.push_back(absl::StrCat("--spec ", options_.specs[i],
                                        ": no module has a specialization constant ",
                                        specs_[i].key));
    }
    if (options_.entry_point && std::ranges::none_of(outcomes, &Outcome::has_named_entry_point)) {
      failures.push_back(absl::StrCat("--entry-point ", *options_.entry_point,
                                      ": no module has an entry point of that name"));
    }
    return failures;
  }

  const ModuleOptions& options_;
  const ModuleHandler& handler_;
  std::optional<Version> version_;
  std::vector<SpecSetting> specs_;
};

}  // namespace

StatusOr<RunResult> RunOnModules(const ModuleOptions& options, const ModuleHandler& handler) {
  return ModuleRunner(options, handler).Run();
}

}  // namespace spvfit
