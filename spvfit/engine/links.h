// Finds how much of each module its links use, so that a library is extracted for that part alone.

#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/statusor.h"
#include "spvfit/groups/grouping.h"
#include "spvfit/jobs/runner.h"

namespace spvfit {

// A link with a member that cannot be read counts for nothing here.
struct LinkPlan {
  // By group, and then by the position in Tiers::groups; empty for a pipeline.
  std::vector<std::vector<LinkedPart>> of_group;
  // By module: its parts in all its links together. The list is empty if the run has no link.
  std::vector<std::optional<LinkedPart>> of_module;
};

// `job_for` gives the job that extracts some parts of a module's needs.
absl::StatusOr<LinkPlan> PlanLinks(
    const Grouping& grouping, std::span<const ModuleInput> modules,
    absl::FunctionRef<ExtractJob(size_t module, const ExtractOptions&)> job_for, JobRunner& runner,
    size_t jobs);

}  // namespace spvfit
