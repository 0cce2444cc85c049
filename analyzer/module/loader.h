#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "analyzer/module/module.h"

namespace spvfit {

// SPIR-V 2.17, "Universal Limits".
inline constexpr uint32_t kMaxIdBound = 4'194'303;
inline constexpr size_t kMaxModuleBytes = size_t{256} << 20;
// The deepest nesting of types within types, or of constants computed from constants.
// SPIRV-Tools recurses through both.
inline constexpr size_t kMaxNesting = 1024;

// Why some bytes or text are not a module.
struct LoadFault {
  std::string message;
  std::optional<size_t> byte_offset;
  // The line of assembly text, from 1; zero for a binary.
  size_t line = 0;
};

using LoadResult = std::variant<Module, LoadFault>;

// Whether the bytes start with SPIR-V's magic number, in either order.
bool HasMagicNumber(std::string_view bytes);

// Decodes a binary module of either byte order. Zero padding after it is dropped.
LoadResult Load(std::string_view bytes);
LoadResult Load(std::vector<uint32_t> words);

}  // namespace spvfit
