#pragma once

#include <string>

#include "tools/cli/exit.h"

namespace spvfit {

struct NeedsCommand {
  ModuleOptions modules;
  std::string format = "text";
  bool per_op = false;
  std::optional<std::string> why;
};

ExitStatus Run(const NeedsCommand& command);

}  // namespace spvfit
