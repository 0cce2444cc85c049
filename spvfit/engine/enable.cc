#include <algorithm>

#include "profiles/vulkan/creation.h"
#include "rules/views/enable/obstacles.h"
#include "spvfit/engine/engine.h"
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
  SPVFIT_RETURN_IF_ERROR(modules.FindModules());

  // Null for a module that no device at this version could run.
  std::vector<std::shared_ptr<const ModuleNeeds>> runnable(run.modules.size());
  const auto view = [&](size_t index, const std::shared_ptr<const ModuleNeeds>& needs) {
    Findings obstacles = KeepObstacles(
        spvfit::Check(*needs, run.targets,
                      {.allow_unknown = project->allows_unknown(), .every_variant = true})
            .findings);
    AddUnmeasuredVariants(*needs, project->allows_unknown(), obstacles);
    if (std::ranges::none_of(obstacles, &Finding::is_error)) runnable[index] = needs;
    return CheckResult{std::move(obstacles)};
  };
  SPVFIT_RETURN_IF_ERROR(modules.Extract({}, {view}));
  SPVFIT_RETURN_IF_ERROR(modules.Describe());
  AddAsFailures(*project, FindUnmatchedValues(*project, modules), run);

  std::vector<const ModuleNeeds*> planned;
  for (size_t i = 0; i < runnable.size(); ++i) {
    if (runnable[i] == nullptr) continue;
    run.planned.push_back(i);
    planned.push_back(runnable[i].get());
  }
  run.plan = PlanDevice(planned, api_minor);
  return run;
}

}  // namespace spvfit
