#pragma once

#include <span>
#include <string>
#include <vector>

#include "spvfit/git/git_file_system.h"
#include "spvfit/inputs/inputs.h"

namespace spvfit {

// Those of the files that FindInputs() would find which the next commit affects, if any. Once a
// setting has changed, it affects them all. `arguments` were `typed` on the command line, or else
// are the configuration's paths; if there are none, the whole repository is meant. Every source is
// given, since only its includes can tell whether it is affected.
absl::StatusOr<Inputs> FindStagedInputs(const GitFileSystem& files,
                                        std::span<const std::string> arguments, bool typed,
                                        bool settings_changed, const WantedFiles& wanted);

}  // namespace spvfit
