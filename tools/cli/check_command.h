#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/lint/check.h"
#include "spvfit/config/policy.h"
#include "tools/cli/exit.h"

namespace spvfit {

struct CheckCommand {
  ModuleOptions modules;
  std::vector<std::string> profiles;
  CheckOptions options;
  RuleSelection selection;
  std::optional<std::string> lock_file;
  // For standard output.
  std::string format = "text";
  // Each "FORMAT=FILE".
  std::vector<std::string> outputs;
  std::string color = "auto";
  bool verbose = false;
  // Judge what git has staged.
  bool staged = false;
};

ExitStatus Run(const CheckCommand& command);

}  // namespace spvfit
