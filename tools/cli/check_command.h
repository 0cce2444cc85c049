#pragma once

#include <string>
#include <vector>

#include "rules/check.h"
#include "tools/cli/exit.h"

namespace spvfit {

struct CheckCommand {
  ModuleOptions modules;
  std::vector<std::string> profiles;
  std::string format = "text";
  CheckOptions options;
};

ExitStatus Run(const CheckCommand& command);

}  // namespace spvfit
