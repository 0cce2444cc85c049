#pragma once

#include <optional>
#include <string>

#include "tools/cli/exit.h"

namespace spvfit {

// With neither an output nor `in_place`, a dry run.
struct FixCommand {
  ModuleOptions modules;
  std::optional<std::string> output;
  bool in_place = false;
};

ExitStatus Run(const FixCommand& command);

}  // namespace spvfit
