// The commands that read no module.

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "profiles/load/load.h"
#include "tools/cli/terminal.h"

namespace spvfit {

struct ProfileCommand {
  enum Action : uint8_t { kList, kFind, kShow, kImport, kIntersect, kDiff };

  Action action = kList;
  // As many as the action takes.
  std::vector<std::string> profiles;
  // What to find.
  std::vector<std::string> words;
  std::optional<DumpKind> kind;
  std::string format = "yaml";
};

struct ExplainCommand {
  std::optional<std::string> rule;
};

ExitStatus Run(const ProfileCommand& command);
ExitStatus Run(const ExplainCommand& command);

}  // namespace spvfit
