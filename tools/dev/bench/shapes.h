// Large modules, made to stress one part of the analysis each.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace spvfit {

struct Shape {
  std::string_view name;
  std::string module;
};

// Each has about `bytes`, and states a version newer than the grammar: `check` then skips
// SPIRV-Tools, so all its time is our own.
std::vector<Shape> MakeShapes(size_t bytes);

}  // namespace spvfit
