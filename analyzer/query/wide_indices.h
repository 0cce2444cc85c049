#pragma once

// The lengths and offsets that SPV_EXT_shader_64bit_indexing allows to be 64 bits wide.

#include <initializer_list>

#include "analyzer/query/types.h"

namespace spvfit {

inline constexpr std::initializer_list<Op> kOpcodesWithIndices = {
    Op::OpArrayLength,
    Op::OpUntypedArrayLengthKHR,
    Op::OpCooperativeVectorMatrixMulNV,
    Op::OpCooperativeVectorMatrixMulAddNV,
    Op::OpCooperativeVectorLoadNV,
    Op::OpCooperativeVectorStoreNV,
    Op::OpCooperativeVectorOuterProductAccumulateNV,
    Op::OpCooperativeVectorReduceSumAccumulateNV};

inline bool IsArrayLength(Instruction it) {
  return it.is(Op::OpArrayLength) || it.is(Op::OpUntypedArrayLengthKHR);
}

inline bool IsVectorMultiply(Instruction it) {
  return it.is(Op::OpCooperativeVectorMatrixMulNV) || it.is(Op::OpCooperativeVectorMatrixMulAddNV);
}

// For an instruction with one of kOpcodesWithIndices.
inline bool HasWideIndex(const Module& module, Instruction it) {
  constexpr size_t kOffset = 1;
  constexpr size_t kMatrixOffset = 3;
  constexpr size_t kBiasOffset = 6;
  const auto is_wide = [&](size_t arg) { return WidthOf(module.TypeOf(it.arg(arg))) == 64; };
  if (IsArrayLength(it)) return WidthOf(module.ResultType(it)) == 64;
  if (!IsVectorMultiply(it)) return is_wide(kOffset);
  return is_wide(kMatrixOffset) ||
         (it.is(Op::OpCooperativeVectorMatrixMulAddNV) && is_wide(kBiasOffset));
}

}  // namespace spvfit
