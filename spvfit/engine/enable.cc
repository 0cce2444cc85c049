#include <algorithm>

#include "profiles/vulkan/creation.h"
#include "rules/views/enable/obstacles.h"
#include "spvfit/engine/engine.h"
#include "spvfit/engine/group_run.h"
#include "spvfit/engine/module_run.h"
#include "spvfit/engine/unmatched.h"
#include "support/text/errors.h"

namespace spvfit {
namespace {

absl::StatusOr<int> ParseApiMinor(const std::string& text) {
  int minor = 0;
  for (; vk::IsKnownVersion(minor); ++minor) {
    if (text == absl::StrCat("1.", minor)) return minor;
  }
  return Invalid("--api ", text, ": expected 1.0 to 1.", minor - 1);
}

}  // namespace

absl::StatusOr<EnableRun> Engine::Enable(const EnableRequest& request) const {
  SPVFIT_ASSIGN_OR_RETURN(const int api_minor, ParseApiMinor(request.api));
  SPVFIT_ASSIGN_OR_RETURN(const auto project, Project::Open(files, request.selection));
  EnableRun run;
  run.targets.push_back(FullestDevice(api_minor));
  ModuleRun modules(*project, options, run);
  SPVFIT_RETURN_IF_ERROR(modules.SetConfiguredTargets());
  SPVFIT_RETURN_IF_ERROR(modules.FindModules(ModuleRun::Sources::kCompile, Companions::kAdd));

  GroupRun groups(modules, run);
  // Null for a unit that no device at this version could run.
  std::vector<const ModuleNeeds*> runnable(run.unit_count());
  const auto find_obstacles = [&](size_t unit, const ModuleNeeds& needs) {
    const CheckOptions how = {.allow_unknown = project->allows_unknown(), .every_variant = true};
    Findings obstacles = KeepObstacles(spvfit::Check(needs, run.targets, how).findings);
    AddUnmeasuredVariants(needs, how.allow_unknown, obstacles);
    if (std::ranges::none_of(obstacles, &Finding::is_error)) runnable[unit] = &needs;
    return CheckResult{std::move(obstacles)};
  };
  const auto view = [&](size_t index, const std::shared_ptr<const ModuleNeeds>& needs) {
    groups.Keep(index, needs);
    return find_obstacles(index, *needs);
  };
  SPVFIT_RETURN_IF_ERROR(modules.Extract({}, {view}));
  groups.Combine(options.jobs);
  for (size_t unit = run.modules.size(); unit < run.unit_count(); ++unit) {
    if (const ModuleNeeds* needs = groups.NeedsOf(unit))
      groups.Report(unit, find_obstacles(unit, *needs));
  }
  SPVFIT_RETURN_IF_ERROR(modules.Describe());
  AddAsFailures(*project, FindUnmatchedValues(*project, modules), run);

  ProjectPlan plan = PlanProject(groups.tiers(), runnable, api_minor);
  // A fault that holds for every device is still an error.
  for (const size_t unit : plan.dispensable) {
    for (Finding& finding : run.Unit(unit).findings) {
      if (finding.target && finding.rule != &rules::kInvalidForVulkan)
        finding.severity = std::max(finding.severity, Severity::kWarning);
    }
  }
  run.plan = std::move(plan.base);
  run.tiers = std::move(plan.tiers);
  run.planned = std::move(plan.planned);
  return run;
}

}  // namespace spvfit
