#pragma once

#include <vector>

#include "analyzer/module/module.h"

namespace spvfit {

// An instruction that points into, loads or stores a built-in input or output.
struct BuiltInAccess {
  Instruction site;
  spv::BuiltIn built_in;
  Instruction variable;
  // The member's type, or the variable's with any per-vertex array still on it.
  Instruction type;
  bool is_member;
};

// Compilers declare whole blocks of built-ins; only the built-ins accessed count as used.
std::vector<BuiltInAccess> FindBuiltInAccesses(const Module& module);

}  // namespace spvfit
