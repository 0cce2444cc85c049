#include "analyzer/values/fold.h"

namespace spvfit {
namespace {

std::optional<uint64_t> Divide(Op operation, Bits left, Bits right) {
  if (right.value == 0) return std::nullopt;
  if (operation == Op::OpUDiv) return left.value / right.value;
  if (operation == Op::OpUMod) return left.value % right.value;
  const int64_t a = SignExtend(left.value, left.width);
  const int64_t b = SignExtend(right.value, right.width);
  if (b == -1 && left.value == uint64_t{1} << (left.width - 1)) return std::nullopt;
  if (operation == Op::OpSDiv) return a / b;
  // OpSRem takes the dividend's sign, as C++ does; OpSMod takes the divisor's.
  const int64_t remainder = a % b;
  return operation == Op::OpSMod && remainder != 0 && (remainder < 0) != (b < 0) ? remainder + b
                                                                                 : remainder;
}

std::optional<uint64_t> Shift(Op operation, Bits base, uint64_t count) {
  if (count >= base.width) return std::nullopt;
  if (operation == Op::OpShiftLeftLogical) return base.value << count;
  if (operation == Op::OpShiftRightLogical) return base.value >> count;
  return SignExtend(base.value, base.width) >> count;
}

}  // namespace

int64_t SignExtend(uint64_t bits, uint32_t width) {
  if (width == 0 || width >= kValueBits) return static_cast<int64_t>(bits);
  return static_cast<int64_t>(bits << (kValueBits - width)) >> (kValueBits - width);
}

std::optional<uint64_t> FoldScalar(Op operation, Bits left, Bits right) {
  const uint64_t a = left.value;
  const uint64_t b = right.value;
  const int64_t signed_a = SignExtend(a, left.width);
  const int64_t signed_b = SignExtend(b, right.width);
  // clang-format off
  switch (operation) {
    case Op::OpUConvert: case Op::OpBitcast:          return a;
    case Op::OpSConvert:                              return signed_a;
    case Op::OpSNegate:                               return -a;
    case Op::OpNot: case Op::OpLogicalNot:            return ~a;
    case Op::OpIAdd:                                  return a + b;
    case Op::OpISub:                                  return a - b;
    case Op::OpIMul:                                  return a * b;
    case Op::OpBitwiseOr: case Op::OpLogicalOr:       return a | b;
    case Op::OpBitwiseAnd: case Op::OpLogicalAnd:     return a & b;
    case Op::OpBitwiseXor:                            return a ^ b;
    case Op::OpIEqual: case Op::OpLogicalEqual:       return a == b;
    case Op::OpINotEqual: case Op::OpLogicalNotEqual: return a != b;
    case Op::OpULessThan:                             return a < b;
    case Op::OpULessThanEqual:                        return a <= b;
    case Op::OpUGreaterThan:                          return a > b;
    case Op::OpUGreaterThanEqual:                     return a >= b;
    case Op::OpSLessThan:                             return signed_a < signed_b;
    case Op::OpSLessThanEqual:                        return signed_a <= signed_b;
    case Op::OpSGreaterThan:                          return signed_a > signed_b;
    case Op::OpSGreaterThanEqual:                     return signed_a >= signed_b;
    case Op::OpUDiv: case Op::OpUMod: case Op::OpSDiv: case Op::OpSRem: case Op::OpSMod:
      return Divide(operation, left, right);
    case Op::OpShiftLeftLogical: case Op::OpShiftRightLogical: case Op::OpShiftRightArithmetic:
      return Shift(operation, left, b);
    default:
      return std::nullopt;
  }
  // clang-format on
}

}  // namespace spvfit
