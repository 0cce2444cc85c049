#pragma once

#include <optional>
#include <string>

#include "tools/cli/exit.h"

namespace spvfit {

struct LockCommand {
  ModuleOptions modules;
  std::optional<std::string> lock_file;
};

ExitStatus Run(const LockCommand& command);

}  // namespace spvfit
