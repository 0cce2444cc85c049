#include "spvfit/engine/links.h"

#include <set>
#include <utility>

#include "rules/link/link.h"
#include "support/os/threads.h"
#include "support/text/errors.h"

namespace spvfit {

absl::StatusOr<LinkPlan> PlanLinks(
    const Grouping& grouping, std::span<const ModuleInput> modules,
    absl::FunctionRef<ExtractJob(size_t module, const ExtractOptions&)> job_for, JobRunner& runner,
    size_t jobs) {
  std::vector<size_t> links;
  std::set<size_t> linked;
  for (size_t group = 0; group < grouping.groups.size(); ++group) {
    if (grouping.groups[group].kind != GroupKind::kLink) continue;
    links.push_back(group);
    linked.insert(grouping.tiers.groups[group].begin(), grouping.tiers.groups[group].end());
  }
  if (links.empty()) return LinkPlan();

  // Only the symbols are wanted, and no part that is asked for changes those.
  std::vector<Task<ExtractJob>> tasks;
  for (const size_t module : linked) {
    ExtractJob job = job_for(module, {.validation = ExtractOptions::Validation::kNone,
                                      .measures = ExtractOptions::Measures::kNone});
    job.read.seek_valid_version = false;
    job.options.link.emplace();
    tasks.push_back({&modules[module], std::move(job)});
  }
  std::vector<JobRunner::Outcome<ExtractJob>> outcomes(modules.size());
  SPVFIT_RETURN_IF_ERROR(runner.Run<ExtractJob>(tasks, [&](size_t task, const auto& outcome) {
    outcomes[tasks[task].module - modules.data()] = outcome;
  }));

  LinkPlan plan;
  plan.of_group.resize(grouping.groups.size());
  ParallelFor(links.size(), jobs, [&](size_t i) {
    std::vector<const ModuleNeeds*> members;
    for (const size_t module : grouping.tiers.groups[links[i]]) {
      if (!outcomes[module]->result) return;
      members.push_back(&*outcomes[module]->result);
    }
    plan.of_group[links[i]] = LinkedParts(members);
  });
  plan.of_module.resize(modules.size());
  for (const size_t link : links) {
    for (size_t i = 0; i < plan.of_group[link].size(); ++i) {
      std::optional<LinkedPart>& sum = plan.of_module[grouping.tiers.groups[link][i]];
      AddLinkedPart(sum ? *sum : sum.emplace(), plan.of_group[link][i]);
    }
  }
  return plan;
}

}  // namespace spvfit
