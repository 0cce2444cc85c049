// Compiles GLSL, choosing the stage and the target.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "spvfit/sources/compilation.h"

namespace spvfit {

// Whether the text has a #version line, as a shader must and an include cannot.
bool StatesVersion(std::string_view text);

// Whether any of the files may hold a `#pragma shader_stage`.
bool MayNameStage(const SourceTree& tree);

// The stage is that of a `#pragma shader_stage`, or else `stage`, a position among kGlslStages.
// With no `target`, the lowest that gives a valid module is taken. The module's only debug
// instructions beyond glslang's usual ones are OpString and OpLine, which need nothing. Fails only
// if glslang cannot be loaded.
absl::StatusOr<Compiled> CompileGlsl(const SourceTree& tree, const Macros& macros,
                                     std::optional<size_t> stage, std::optional<size_t> target);

}  // namespace spvfit
