#include "tools/cli/needs_command.h"

#include <sys/prctl.h>

#include "rules/lint/check.h"
#include "spvfit/report/mlir.h"
#include "spvfit/report/needs_report.h"
#include "spvfit/report/text.h"

namespace spvfit {

ExitStatus Run(const NeedsCommand& command) {
  // Huge pages speed up validation, but here they would only triple the memory in use.
  prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
  const bool json = command.format == "json";
  const bool mlir = command.format == "mlir";
  const bool concise = command.format == "concise";
  if ((mlir || concise) && (command.why || command.per_op))
    return Fail(absl::StrCat("--format ", command.format, " has no place for --why or --per-op"));
  const auto config = LoadConfig(command.modules);
  if (!config.ok()) return Fail(config.status());
  const auto why = command.why ? ResolveWhyName(*command.why) : std::string();
  if (!why.ok()) return Fail(why.status());
  const auto record = [&](const NeedsReport& report, Outcome& outcome) {
    outcome.Count(report.findings);
    if (concise) {
      outcome.pieces = {NeedsLine(report), FindingsText({}, report.path, report.findings)};
      return;
    }
    if (!mlir) {
      outcome.pieces = {json ? NeedsJson(report) : NeedsText(report), ""};
      return;
    }
    const MlirAttribute vce = report.analysis != nullptr
                                  ? MlirVce(report.path, report.analysis->selected)
                                  : MlirAttribute();
    outcome.pieces = {vce.text, FindingsText({}, report.path, report.findings) + vce.remarks};
  };
  const ModuleHandler handler = {
      .on_module =
          [&](const LoadedModule& module, Outcome& outcome) {
            NeedsReport report = {outcome.path,     ReadingNotes(module.source, module.analysis),
                                  &module.analysis, MeasureUsage(module.analysis, module.variants),
                                  command.per_op,   *why};
            if (command.why)
              report.why = ExplainNeed(module.source, module.analysis, module.variants.back(), *why,
                                       !module.validator_crashed);
            record(report, outcome);
          },
      .on_malformed =
          [&](const LoadFault& fault, Outcome& outcome) {
            record({outcome.path, Reject(fault, {}).findings}, outcome);
          },
  };
  const auto result = RunOnModules(command.modules, *config, handler);
  if (!result.ok()) return Fail(result.status());
  PrintAside(Concatenated(result->outcomes, 1));
  Rope report = json ? NeedsJsonDocument(result->outcomes) : AssembleLines({}, result->outcomes, 0);
  if (report.parts().empty() && command.why)
    report.Keep(absl::StrCat("No module needs ", *why, ".\n"));
  return Conclude(*result, report);
}

}  // namespace spvfit
