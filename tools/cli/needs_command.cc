#include "tools/cli/needs_command.h"

#include <sys/prctl.h>

#include "rules/check.h"
#include "tools/report/needs_report.h"

namespace spvfit {

ExitStatus Run(const NeedsCommand& command) {
  // Huge pages speed up validation, but here they would only triple the memory in use.
  prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
  const bool json = command.format == "json";
  const auto record = [&](const NeedsReport& report, Outcome& outcome) {
    outcome.Count(report.findings);
    outcome.pieces.push_back(json ? NeedsJson(report) : NeedsText(report));
  };
  const ModuleHandler handler = {
      .on_module =
          [&](const LoadedModule& module, Outcome& outcome) {
            record({outcome.path, ReadingNotes(module.source, module.analysis), &module.analysis,
                    MeasureUsage(module.analysis, module.variants), command.per_op},
                   outcome);
          },
      .on_malformed =
          [&](const Malformed& fault, Outcome& outcome) {
            record({outcome.path, Reject(fault, {}).findings}, outcome);
          },
  };
  const auto result = RunOnModules(command.modules, handler);
  if (!result.ok()) return Fail(result.status());
  return Conclude(*result,
                  json ? NeedsJsonDocument(result->outcomes) : Concatenated(result->outcomes, 0));
}

}  // namespace spvfit
