#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "spvfit/engine/project.h"

namespace spvfit {

// Compiles those of the modules that come from sources. A compiler that cannot be started adds to
// `failures`.
absl::Status CompileSources(const Project& project, std::span<ModuleInput> modules,
                            JobRunner& runner, size_t jobs, std::vector<std::string>& failures);

// Why a module's source did not compile; empty if it did, or if the module has no source.
std::optional<Finding> CompileErrorOf(const ModuleInput& module);

}  // namespace spvfit
