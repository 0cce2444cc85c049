// What a module imports and exports.
#pragma once

#include <string_view>
#include <vector>

#include "analyzer/module/module.h"

namespace spvfit {

struct Linkage {
  // An OpFunction or a variable.
  Instruction target;
  std::string_view name;
  spv::LinkageType type;
};

// In the order of the targets in the module.
std::vector<Linkage> LinkagesOf(const Module& module);

// Those of some functions and globals that no function or global names, in the order given.
std::vector<Instruction> Unreferenced(const Module& module, std::vector<Instruction> candidates);

}  // namespace spvfit
