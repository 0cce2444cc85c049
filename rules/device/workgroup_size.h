#pragma once

#include <array>
#include <optional>
#include <vector>

#include "rules/device/pass.h"

namespace spvfit {

struct WorkgroupSize {
  std::array<Amount, 3> axes;
  Instruction site;
  // The constants that give it, if any do.
  std::vector<Id> inputs;

  Amount invocations() const { return axes[0] * axes[1] * axes[2]; }
};

// Empty if the entry point does not state one, as a kernel need not.
std::optional<WorkgroupSize> FindWorkgroupSize(const Stage& stage);

}  // namespace spvfit
