// `check --staged`: judges what the next commit will hold, not what is on disk.
#pragma once

#include "tools/cli/check_command.h"

namespace spvfit {

// Calls `check` in a copy of the index, with the modules that need checking as the command's paths.
// There may be none.
ExitStatus RunStaged(CheckCommand command, ExitStatus (*check)(const CheckCommand&));

}  // namespace spvfit
