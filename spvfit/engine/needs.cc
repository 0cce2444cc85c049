#include "spvfit/engine/engine.h"
#include "spvfit/engine/module_run.h"
#include "spvfit/engine/unmatched.h"
#include "support/text/errors.h"

namespace spvfit {
namespace {

// A run holds every module's needs until they are written, and shows no more of their measures
// than the usage.
std::shared_ptr<const ModuleNeeds> WithoutMeasures(ModuleNeeds needs) {
  for (VariantNeeds& variant : needs.variants) KeepOnlyUsage(variant);
  return std::make_shared<const ModuleNeeds>(std::move(needs));
}

}  // namespace

absl::StatusOr<NeedsRun> Engine::Needs(const NeedsRequest& request) const {
  SPVFIT_ASSIGN_OR_RETURN(const auto project, Project::Open(files, request.selection));
  NeedsRun run;
  run.per_op = request.per_op;
  ExtractOptions parts = {
      .entry_point_triples = true, .instruction_triples = request.per_op, .constants = true};
  ModuleRun modules(*project, options, run);
  if (request.why) {
    SPVFIT_ASSIGN_OR_RETURN(run.why_name, ResolveWhyName(*request.why));
  } else {
    parts.validation = ExtractOptions::Validation::kNone;
    parts.measures = ExtractOptions::Measures::kUsage;
  }

  SPVFIT_RETURN_IF_ERROR(modules.SetConfiguredTargets());
  SPVFIT_RETURN_IF_ERROR(modules.FindModules());
  if (!request.why) modules.runner().StopCaching();
  run.entries.resize(run.modules.size());
  std::vector<std::span<Why>> chains(run.modules.size());
  const auto view = [&](size_t index, const std::shared_ptr<const ModuleNeeds>& needs) {
    NeedsRun::Entry& entry = run.entries[index];
    entry.needs = request.why ? WithoutMeasures(*needs) : needs;
    entry.usages = UsageOf(*entry.needs);
    entry.library_usage = LibraryUsageOf(*needs);
    if (request.why) chains[index] = entry.why = ExplainNeed(*needs, run.why_name);
    CheckResult result = {ReadingNotes(*needs)};
    AddUnmeasuredVariants(*needs, /*allow_unknown=*/true, result.findings);
    return result;
  };
  SPVFIT_RETURN_IF_ERROR(modules.Extract(parts, {view}));
  SPVFIT_RETURN_IF_ERROR(modules.Describe(chains));
  AddAsFailures(*project, FindUnmatchedValues(*project, modules), run);
  return run;
}

}  // namespace spvfit
