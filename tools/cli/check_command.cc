#include "tools/cli/check_command.h"

#include <algorithm>

#include "profiles/load.h"
#include "tools/report/format.h"

namespace spvfit {
namespace {

StatusOr<std::vector<Target>> LoadTargets(std::span<const std::string> references) {
  std::vector<Target> targets;
  for (const std::string& reference : references) {
    auto profile = LoadProfile(reference);
    if (!profile.ok()) return profile.status();
    // Verdicts are reported by name.
    const auto namesake = std::ranges::find(targets, profile->name, &Target::name);
    if (namesake == targets.end()) {
      targets.emplace_back(std::move(*profile));
    } else if (namesake->profile() != *profile) {
      return Invalid("two different profiles are named '", profile->name, "'; give ", reference,
                     " a `name` of its own");
    }
  }
  return targets;
}

}  // namespace

ExitStatus Run(const CheckCommand& command) {
  const auto targets = LoadTargets(command.profiles);
  if (!targets.ok()) return Fail(targets.status());
  const ReportContext context{*targets};
  const Format& format = **std::ranges::find(AllFormats(), command.format, &Format::name);

  const auto record = [&](const CheckResult& result, Outcome& outcome) {
    outcome.verdicts = result.verdicts;
    outcome.Count(result.findings);
    outcome.pieces = {format.render(context, outcome.path, result)};
  };
  const ModuleHandler handler = {
      .on_module =
          [&](const LoadedModule& module, Outcome& outcome) {
            CheckOptions options = command.options;
            options.validator_crashed = module.validator_crashed;
            record(Check(module.source, module.analysis, module.variants, *targets, options),
                   outcome);
          },
      .on_malformed = [&](const Malformed& fault,
                          Outcome& outcome) { record(Reject(fault, *targets), outcome); },
  };
  const auto result = RunOnModules(command.modules, handler);
  return result.ok() ? Conclude(*result, format.assemble(context, result->outcomes, 0))
                     : Fail(result.status());
}

}  // namespace spvfit
