#include "spvfit/engine/link_verdicts.h"

#include <algorithm>

#include "support/text/errors.h"

namespace spvfit {
namespace {

std::vector<Verdict> VerdictsOf(const ModuleNeeds& needs, std::span<const Target> targets) {
  std::vector<Verdict> verdicts;
  verdicts.reserve(targets.size());
  for (const Target& target : targets) verdicts.push_back(Fits(needs, target));
  return verdicts;
}

}  // namespace

absl::StatusOr<LinkVerdicts> LinkVerdicts::Find(ModuleRun& modules, const GroupRun& groups,
                                                const ExtractOptions& parts,
                                                std::span<const Target> targets) {
  const LinkPlan& plan = modules.link_plan();
  LinkVerdicts found;
  std::map<size_t, std::vector<Verdict>> in_all_links;
  std::vector<Task<ExtractJob>> tasks;
  std::vector<std::vector<Verdict>*> answers;
  for (size_t group = 0; group < plan.of_group.size(); ++group) {
    for (size_t i = 0; i < plan.of_group[group].size(); ++i) {
      const size_t module = groups.tiers().groups[group][i];
      const ModuleNeeds* needs = groups.NeedsOf(module);
      if (needs == nullptr) continue;
      if (needs->entry_points.empty()) found.links_of_library_[module].push_back(group);
      const auto [whole, is_new] = in_all_links.try_emplace(module);
      if (is_new) whole->second = VerdictsOf(*needs, targets);
      std::vector<Verdict>& own = found.verdicts_[group][module] = whole->second;
      // A smaller part can only do better.
      if (plan.of_group[group][i] == plan.of_module[module] ||
          std::ranges::all_of(own, [](Verdict it) { return it == Verdict::kFits; }))
        continue;
      tasks.push_back({&modules.modules()[module], modules.JobFor(module, parts)});
      tasks.back().job.options.link = plan.of_group[group][i];
      answers.push_back(&own);
    }
  }
  SPVFIT_RETURN_IF_ERROR(
      modules.runner().Run<ExtractJob>(tasks, [&](size_t task, const auto& outcome) {
        if (outcome->result) *answers[task] = VerdictsOf(*outcome->result, targets);
      }));
  for (const auto& [group, by_module] : found.verdicts_) {
    std::vector<Verdict>& worst = found.worst_by_group_[group] =
        std::vector(targets.size(), Verdict::kFits);
    for (const auto& [module, verdicts] : by_module)
      std::ranges::transform(worst, verdicts, worst.begin(), std::ranges::max);
  }
  return found;
}

std::span<const Verdict> LinkVerdicts::OfMembers(size_t group) const {
  const auto link = worst_by_group_.find(group);
  return link != worst_by_group_.end() ? link->second : std::span<const Verdict>();
}

std::optional<Verdict> LinkVerdicts::OfLibrary(
    size_t module, size_t target, absl::FunctionRef<bool(size_t group)> is_used) const {
  const auto links = links_of_library_.find(module);
  if (links == links_of_library_.end()) return std::nullopt;
  Verdict worst = Verdict::kNotUsed;
  for (const size_t group : links->second) {
    if (is_used(group)) worst = std::max(worst, verdicts_.at(group).at(module)[target]);
  }
  return worst;
}

}  // namespace spvfit
