#pragma once

#include <string>
#include <vector>

#include "spvfit/engine/reach.h"
#include "tools/cli/commands.h"

namespace spvfit {

struct ReachCommand : ModuleCommand {
  ReachRequest request;
  // Each "FORMAT=FILE".
  std::vector<std::string> outputs;
  std::string color = "auto";
  bool verbose = false;
};

ExitStatus Run(const ReachCommand& command);

}  // namespace spvfit
