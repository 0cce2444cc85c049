#pragma once

#include <functional>
#include <span>
#include <string>

#include "spvfit/inputs/inputs.h"

namespace spvfit {

// For a run whose inputs are the files that changed. Adds the sources that git tracks below
// `project_paths`, or anywhere if there are none, since any of those may include a changed file.
// Drops the inputs that are only includes. Gives a test of whether a path is one that changed.
absl::StatusOr<std::function<bool(const std::string&)>> AddPossibleIncluders(
    const FileSystem& files, std::span<const std::string> project_paths, const WantedFiles& wanted,
    Inputs& inputs);

}  // namespace spvfit
