// Runs a project's own compiler.
#pragma once

#include <string>

#include "spvfit/sources/compilation.h"

namespace spvfit {

// Fails if the command could not receive what the recipe holds for it, or the source.
absl::Status CheckCommand(const CompilerCommand& command, const Recipe& recipe);

// The module is what the command writes to {output}, which stands for `output_file`, or else to its
// standard output. Fails if the command cannot be started.
absl::StatusOr<Compiled> RunOwnCompiler(const Compilation& compilation,
                                        const std::string& output_file);

}  // namespace spvfit
