#include "tools/cli/enable_command.h"

#include <algorithm>

#include "rules/enable/gather.h"
#include "spvfit/report/enable_report.h"
#include "spvfit/report/text.h"
#include "tools/cli/wire.h"

namespace spvfit {
namespace {

enum Piece : uint8_t { kFindings, kNeeds };

absl::StatusOr<int> ParseApiMinor(const std::string& text) {
  int minor = 0;
  for (; vk::IsKnownVersion(minor); ++minor) {
    if (text == absl::StrCat("1.", minor)) return minor;
  }
  return Invalid("--api ", text, ": expected 1.0 to 1.", minor - 1);
}

EnableReport Unite(std::span<const Outcome> outcomes, int api_minor) {
  EnableReport report;
  std::vector<VulkanNeeds> needs;
  for (const Outcome& outcome : outcomes) {
    std::string_view bytes = outcome.pieces[kNeeds];
    if (bytes.empty()) continue;
    needs.push_back(Decode<VulkanNeeds>(bytes));
    report.paths.push_back(outcome.path);
  }
  report.left_out = outcomes.size() - needs.size();
  report.plan = PlanDevice(needs, api_minor);
  return report;
}

Rope Write(std::string_view format, const EnableReport& report, std::span<const Outcome> outcomes) {
  if (format == "json") return EnableJson(report, outcomes, kFindings);
  const std::string findings = Concatenated(outcomes, kFindings) + ConflictsText(report);
  if (format == "text") return findings + EnableText(report);
  PrintAside(findings);
  return format == "c" ? EnableC(report) : EnableProfile(report);
}

}  // namespace

ExitStatus Run(const EnableCommand& command) {
  const auto api_minor = ParseApiMinor(command.api);
  if (!api_minor.ok()) return Fail(api_minor.status());
  const auto config = LoadConfig(command.modules);
  if (!config.ok()) return Fail(config.status());

  const Target fullest = FullestDevice(*api_minor);
  const auto record = [&](Gathered gathered, Outcome& outcome) {
    outcome.Count(gathered.findings);
    const auto write = command.format == "json" ? EnableModuleJson : FindingsText;
    outcome.pieces = {write({{&fullest, 1}}, outcome.path, gathered.findings), ""};
    if (gathered.needs) Encode(*gathered.needs, outcome.pieces[kNeeds]);
  };
  const ModuleHandler handler = {
      .on_module =
          [&](const LoadedModule& module, Outcome& outcome) {
            record(
                GatherVulkanNeeds(module.source, module.analysis, module.variants, fullest,
                                  {.allow_unknown = command.allow_unknown || config->allow_unknown,
                                   .validator_crashed = module.validator_crashed,
                                   .subgroup_size = command.subgroup_size}),
                outcome);
          },
      .on_malformed = [&](const LoadFault& fault,
                          Outcome& outcome) { record({Reject(fault, {}).findings}, outcome); },
  };
  const auto result = RunOnModules(command.modules, *config, handler);
  if (!result.ok()) return Fail(result.status());

  const EnableReport report = Unite(result->outcomes, *api_minor);
  return std::max(Conclude(*result, Write(command.format, report, result->outcomes)),
                  report.plan.conflicts.empty() ? ExitStatus::kClean : ExitStatus::kFindings);
}

}  // namespace spvfit
