#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "rules/measure/pass.h"

namespace spvfit {

struct WorkgroupSize {
  std::array<Amount, 3> axes;
  Site site;
  // The constants that give it, if any do.
  std::vector<Id> inputs;

  Amount invocations() const { return axes[0] * axes[1] * axes[2]; }
  std::vector<Id> InputsOf(size_t axis) const {
    return inputs.size() == axes.size() ? std::vector{inputs[axis]} : inputs;
  }
  // "8 x 8 x 8 = 512".
  std::string Arithmetic() const;
};

// Empty if the entry point does not state one, as a kernel need not. Of several, the largest.
std::optional<WorkgroupSize> FindWorkgroupSize(const Stage& stage);

}  // namespace spvfit
