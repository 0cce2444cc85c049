#pragma once

#include <array>
#include <string_view>
#include <utility>

#include "profiles/model/profile.h"

namespace spvfit {

// How profiles and findings spell the component types of cooperative matrices and vectors.
inline constexpr auto kComponentTypeNames = [] {
  using enum spv::ComponentType;
  return std::to_array<std::pair<std::string_view, spv::ComponentType>>(
      {{"float16", Float16NV},
       {"float32", Float32NV},
       {"float64", Float64NV},
       {"bfloat16", kBFloat16Component},
       {"float8_e4m3", FloatE4M3NV},
       {"float8_e5m2", FloatE5M2NV},
       {"sint8", SignedInt8NV},
       {"sint16", SignedInt16NV},
       {"sint32", SignedInt32NV},
       {"sint64", SignedInt64NV},
       {"uint8", UnsignedInt8NV},
       {"uint16", UnsignedInt16NV},
       {"uint32", UnsignedInt32NV},
       {"uint64", UnsignedInt64NV},
       {"sint8_packed", SignedInt8PackedNV},
       {"uint8_packed", UnsignedInt8PackedNV},
       {"int8", SignedInt8NV},
       {"int16", SignedInt16NV},
       {"int32", SignedInt32NV},
       {"int64", SignedInt64NV}});
}();

}  // namespace spvfit
