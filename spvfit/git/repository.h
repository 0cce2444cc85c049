// Runs the git program.
#pragma once

#include <string>
#include <vector>

#include "support/os/process.h"
#include "support/text/errors.h"

namespace spvfit {

// One run of git, which goes on beside this process until its output is asked for.
class GitCommand {
 public:
  GitCommand(const std::vector<std::string>& command, const ProcessOptions& options)
      : process_(command, options) {}

  absl::StatusOr<std::string> Output();

 private:
  Process process_;
};

// How to point git at one repository.
class Repository {
 public:
  // The repository that the working directory is in, or that git has named to a hook.
  static Repository Current();
  // `directory` is the top of the submodule's work tree.
  static Repository OfSubmodule(const std::string& directory);

  GitCommand Start(const std::vector<std::string>& arguments, std::string input = "") const;

 private:
  // A file monitor that git started would outlive git, and be waited for.
  std::vector<std::string> command_ = {"git", "-c", "core.fsmonitor="};
  ProcessOptions options_;
};

}  // namespace spvfit
