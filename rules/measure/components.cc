#include "rules/measure/components.h"

#include <algorithm>
#include <array>

#include "absl/strings/str_cat.h"
#include "profiles/model/component_types.h"

namespace spvfit {
namespace {

using enum spv::ComponentType;

struct Widths {
  uint32_t width;
  std::optional<spv::ComponentType> ieee_float;
  spv::ComponentType signed_integer;
  spv::ComponentType unsigned_integer;
};

constexpr std::array<Widths, 4> kByWidth = {{{8, std::nullopt, SignedInt8NV, UnsignedInt8NV},
                                             {16, Float16NV, SignedInt16NV, UnsignedInt16NV},
                                             {32, Float32NV, SignedInt32NV, UnsignedInt32NV},
                                             {64, Float64NV, SignedInt64NV, UnsignedInt64NV}}};

}  // namespace

std::optional<spv::ComponentType> ComponentOf(Instruction scalar, bool is_signed) {
  if (IsBFloat16(scalar)) return kBFloat16Component;
  if (HasEncoding(scalar, spv::FPEncoding::Float8E4M3EXT)) return FloatE4M3NV;
  if (HasEncoding(scalar, spv::FPEncoding::Float8E5M2EXT)) return FloatE5M2NV;
  const auto* row = std::ranges::find(kByWidth, WidthOf(scalar), &Widths::width);
  if (row == kByWidth.end()) return std::nullopt;
  if (IsInteger(scalar)) return is_signed ? row->signed_integer : row->unsigned_integer;
  return IsIeeeFloat(scalar) ? row->ieee_float : std::nullopt;
}

bool MatchesEitherSign(Instruction scalar, spv::ComponentType component) {
  return ComponentOf(scalar, true) == component || ComponentOf(scalar, false) == component;
}

std::string DescribeComponent(spv::ComponentType component) {
  for (const auto& [name, type] : kComponentTypeNames) {
    if (type == component) return std::string(name);
  }
  return absl::StrCat("component type ", static_cast<uint32_t>(component));
}

std::string DescribeComponent(Instruction scalar, bool is_signed) {
  if (const auto component = ComponentOf(scalar, is_signed)) return DescribeComponent(*component);
  return absl::StrCat(WidthOf(scalar), IsInteger(scalar) ? "-bit integer" : "-bit float");
}

}  // namespace spvfit
