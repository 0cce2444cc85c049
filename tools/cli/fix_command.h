#pragma once

#include <optional>
#include <string>

#include "tools/cli/exit.h"

namespace spvfit {

struct FixCommand {
  ModuleOptions modules;
  std::optional<std::string> output;
  bool in_place = false;
  bool dry_run = false;
};

ExitStatus Run(const FixCommand& command);

}  // namespace spvfit
