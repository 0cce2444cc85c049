#pragma once

#include <span>
#include <vector>

#include "analyzer/module/module.h"

namespace spvfit {

// The instructions that use each id. Most runs never ask, so the loader does not build this.
class Uses {
 public:
  explicit Uses(const Module& module);

  // In the module's order, once for each operand.
  std::span<const Instruction> Of(Id id) const {
    if (id + size_t{1} >= starts_.size()) return {};
    return std::span(users_).subspan(starts_[id], starts_[id + 1] - starts_[id]);
  }

 private:
  std::vector<uint32_t> starts_;
  std::vector<Instruction> users_;
};

}  // namespace spvfit
