#pragma once

#include <optional>

#include "rules/device/pass.h"

namespace spvfit {

// What an entry point answers for under a rule that binds the whole module, used or not: what it
// reaches and, for the first entry point, also what none reaches.
class ModuleShare {
 public:
  explicit ModuleShare(const Stage& stage) : stage_(stage) {}

  bool Includes(Instruction it) {
    if (stage_.Reaches(it)) return true;
    if (&stage_.entry_point != stage_.analysis.entry_points.front()) return false;
    const Module& module = stage_.module;
    if (!reached_by_any_)
      reached_by_any_.emplace(module, stage_.analysis.modes, module.entry_points());
    return !reached_by_any_->contains(OwnerOf(module, it));
  }

 private:
  const Stage& stage_;
  std::optional<Reach> reached_by_any_;
};

}  // namespace spvfit
