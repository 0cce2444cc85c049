#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rules/needs/module_needs.h"
#include "spvfit/engine/module_run.h"

namespace spvfit {

// The steps that a command takes with a project's pipelines and links: keep the needs of their
// members, combine those, and place the findings that the command makes of the result.
class GroupRun {
 public:
  // The modules must have been found, with their companions. `result` gets an entry for each group.
  GroupRun(const ModuleRun& modules, RunResult& result);

  const Tiers& tiers() const { return grouping_.tiers; }

  // Whether a group or a tier has the module, so that it cannot be judged alone.
  bool Involves(size_t module) const { return !is_involved_.empty() && is_involved_[module]; }
  // For each module that is involved, at least. It may be called from several threads.
  void Keep(size_t module, std::shared_ptr<const ModuleNeeds> needs) {
    needs_[module] = std::move(needs);
  }

  // Works out each group's needs, once the modules' are in.
  void Combine(size_t jobs);

  // Null for a module that was not kept or is malformed, and for a group that has such a member.
  const ModuleNeeds* NeedsOf(size_t unit) const { return needs_[unit].get(); }
  std::shared_ptr<const ModuleNeeds> ShareNeedsOf(size_t unit) const { return needs_[unit]; }
  // The module that a site in a unit's needs lies in.
  size_t ModuleOf(size_t unit, Site site) const {
    const size_t count = result_.modules.size();
    return unit < count ? unit : modules_of_sites_[unit - count][site.member];
  }
  // What a pattern may call a unit. A group goes by the names of all its members.
  std::vector<std::string> NamesOf(size_t unit) const;
  // What a lock file calls a group; empty for a link that adds no need to its members'.
  std::optional<std::string> LockKeyOf(size_t unit, const std::string& lock_file) const;

  // Stores what a command made of a unit's needs. Groups come after their members. A link's
  // members count for no worse than `of_members`, which is by target.
  void Report(size_t unit, CheckResult found, std::span<const Verdict> of_members = {});

 private:
  absl::Status CombineOne(size_t group);

  const ModuleRun& modules_;
  const Grouping& grouping_;
  RunResult& result_;
  std::vector<bool> is_involved_;
  // By unit.
  std::vector<std::shared_ptr<const ModuleNeeds>> needs_;
  // By group, and then by Site::member.
  std::vector<std::vector<size_t>> modules_of_sites_;
};

}  // namespace spvfit
