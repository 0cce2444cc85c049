#pragma once

#include <optional>
#include <string>

#include "tools/cli/exit.h"

namespace spvfit {

// Without a rule, it lists them.
struct ExplainCommand {
  std::optional<std::string> rule;
};

ExitStatus Run(const ExplainCommand& command);

}  // namespace spvfit
