// glslang gives lines only to statements, so a type or a workgroup size has the line of its first
// use. The line that declares it is sought here, by the words that GLSL has for it.
#pragma once

#include <cstddef>
#include <string_view>

#include "spvfit/sources/include_graph.h"

namespace spvfit {

struct SourcePlace {
  // Null if the place is unknown.
  const SourceFile* file = nullptr;
  size_t line = 0;
};

// Where `instruction`, which is assembly text, was declared: the nearest such line above `use`, or
// else the first in another file. Failing both, `use`. A line that an #if may have left out is
// never chosen.
SourcePlace DeclarationOf(std::string_view instruction, const SourceTree& tree, SourcePlace use);

}  // namespace spvfit
