#pragma once

#include <string>

#include "tools/cli/exit.h"

namespace spvfit {

struct EnableCommand {
  ModuleOptions modules;
  std::string api;
  std::string format = "text";
  bool allow_unknown = false;
};

ExitStatus Run(const EnableCommand& command);

}  // namespace spvfit
