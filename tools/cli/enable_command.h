#pragma once

#include <string>

#include "tools/cli/exit.h"

namespace spvfit {

struct EnableCommand {
  ModuleOptions modules;
  std::string api;
  std::string format = "text";
  std::optional<uint32_t> subgroup_size;
  bool allow_unknown = false;
};

ExitStatus Run(const EnableCommand& command);

}  // namespace spvfit
