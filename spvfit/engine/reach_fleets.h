#pragma once

#include "spvfit/engine/project.h"
#include "spvfit/engine/reach.h"

namespace spvfit {

// Gives `run` the fleets that the request and the configuration name, with their weights and gates.
// What the request names is read from `files`, even if the project is read from git's index.
absl::Status LoadFleets(const ReachRequest& request, const Project& project,
                        const FileSystem& files, size_t jobs, ReachRun& run);

}  // namespace spvfit
