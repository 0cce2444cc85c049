#pragma once

// Copies of a module that are made only for the validator to see.

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "analyzer/module/module.h"
#include "analyzer/query/constants.h"
#include "rules/needs/declarations.h"

namespace spvfit {

struct Rewritten {
  std::vector<uint32_t> words;
  // For each instruction of the copy, the one that it stands for; null for an added declaration.
  std::vector<Instruction> origins;

  // Null for no position, or for one past the end.
  Instruction OriginOf(std::optional<size_t> position) const {
    return position && *position < origins.size() ? origins[*position] : Instruction();
  }
};

// With `added` declared, and with nothing but OpUnreachable in the bodies of `functions`.
Rewritten WithEmptyBodies(const Module& module, const Names& added,
                          std::span<const NodeIndex> functions);

// With `added` declared, and with ordinary constants in place of the integer and Boolean
// specialization constants that can be folded (SPIR-V 2.12, "Specialization").
Rewritten WithFrozenConstants(const Module& module, const Names& added, const Constants& constants);

}  // namespace spvfit
