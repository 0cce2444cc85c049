#pragma once

#include <string>

#include "tools/cli/exit.h"

namespace spvfit {

struct NeedsCommand {
  ModuleOptions modules;
  std::string format = "text";
  bool per_op = false;
};

ExitStatus Run(const NeedsCommand& command);

}  // namespace spvfit
