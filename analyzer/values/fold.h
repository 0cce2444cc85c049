#pragma once

#include <cstdint>
#include <optional>

#include "analyzer/grammar/grammar.h"

namespace spvfit {

// The width of the widest scalar that can be folded.
inline constexpr uint32_t kValueBits = 64;

// Reads the low `width` bits as two's complement.
int64_t SignExtend(uint64_t bits, uint32_t width);

// `width` is from 1 to kValueBits.
inline uint64_t LowBits(uint64_t bits, uint32_t width) {
  return bits & (UINT64_MAX >> (kValueBits - width));
}

struct Bits {
  uint64_t value = 0;
  uint32_t width = 0;
};

// Applies an integer or Boolean operation of OpSpecConstantOp to scalars. The result is not yet cut
// to its type's width. Empty for other operations, and where SPIR-V leaves the result undefined.
std::optional<uint64_t> FoldScalar(Op operation, Bits left, Bits right);

}  // namespace spvfit
