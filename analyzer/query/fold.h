#pragma once

#include <cstdint>
#include <optional>

#include "analyzer/grammar/grammar.h"

namespace spvfit {

struct Bits {
  uint64_t value = 0;
  uint32_t width = 0;
};

// Applies an integer or Boolean operation of OpSpecConstantOp to scalars. The result is not yet cut
// to its type's width. Empty for other operations, and where SPIR-V leaves the result undefined.
std::optional<uint64_t> FoldScalar(Op operation, Bits left, Bits right);

}  // namespace spvfit
