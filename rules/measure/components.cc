#include "rules/measure/components.h"

#include "analyzer/query/types.h"

namespace spvfit {
namespace {

ScalarType::Kind KindOf(Instruction scalar) {
  if (IsBFloat16(scalar)) return ScalarType::kBFloat16;
  if (HasEncoding(scalar, spv::FPEncoding::Float8E4M3EXT)) return ScalarType::kFloat8E4M3;
  if (HasEncoding(scalar, spv::FPEncoding::Float8E5M2EXT)) return ScalarType::kFloat8E5M2;
  if (IsInteger(scalar)) return ScalarType::kInteger;
  return IsIeeeFloat(scalar) ? ScalarType::kIeeeFloat : ScalarType::kOther;
}

}  // namespace

ScalarType ScalarTypeOf(Instruction scalar, bool is_signed) {
  return {KindOf(scalar), WidthOf(scalar), is_signed && IsInteger(scalar)};
}

}  // namespace spvfit
