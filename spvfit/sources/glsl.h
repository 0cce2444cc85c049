// Compiles GLSL, choosing the stage and the target.
#pragma once

#include <cstddef>
#include <optional>

#include "spvfit/sources/compilation.h"

namespace spvfit {

// Whether the source's own text may name its stage.
bool HasStagePragma(const SourceFile& source);

// The stage is that of a `#pragma shader_stage`, or else `stage`, a position among kGlslStages.
// With no `target`, the lowest that gives a valid module is taken. The module's only debug
// instructions beyond glslang's usual ones are OpString and OpLine, which need nothing. Fails only
// if glslang cannot be loaded.
absl::StatusOr<Compiled> CompileGlsl(const SourceTree& tree, const Macros& macros,
                                     std::optional<size_t> stage, std::optional<size_t> target);

}  // namespace spvfit
