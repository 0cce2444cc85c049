#include "rules/joint/components.h"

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

std::optional<spv::ComponentType> ComponentOf(ScalarType scalar) {
  if (scalar.kind == ScalarType::kBFloat16) return kBFloat16Component;
  if (scalar.kind == ScalarType::kFloat8E4M3) return FloatE4M3NV;
  if (scalar.kind == ScalarType::kFloat8E5M2) return FloatE5M2NV;
  const auto* row = std::ranges::find(kByWidth, scalar.width, &Widths::width);
  if (row == kByWidth.end()) return std::nullopt;
  if (scalar.kind == ScalarType::kInteger)
    return scalar.is_signed ? row->signed_integer : row->unsigned_integer;
  return scalar.kind == ScalarType::kIeeeFloat ? row->ieee_float : std::nullopt;
}

bool MatchesEitherSign(ScalarType scalar, spv::ComponentType component) {
  return ComponentOf({scalar.kind, scalar.width, true}) == component ||
         ComponentOf({scalar.kind, scalar.width, false}) == component;
}

std::string DescribeComponent(spv::ComponentType component) {
  for (const auto& [name, type] : kComponentTypeNames) {
    if (type == component) return std::string(name);
  }
  return absl::StrCat("component type ", static_cast<uint32_t>(component));
}

std::string DescribeComponent(ScalarType scalar) {
  if (const auto component = ComponentOf(scalar)) return DescribeComponent(*component);
  return absl::StrCat(scalar.width,
                      scalar.kind == ScalarType::kInteger ? "-bit integer" : "-bit float");
}

}  // namespace spvfit
