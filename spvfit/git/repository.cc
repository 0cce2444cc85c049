#include "spvfit/git/repository.h"

#include <string_view>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/strip.h"
#include "support/files/paths.h"
#include "support/os/files.h"
#include "support/os/terminal.h"

namespace spvfit {
namespace {

// In a linked work tree or a submodule, .git is a file that names the git directory.
std::string GitDirectoryOf(const std::string& top) {
  constexpr size_t kMaxBytes = size_t{64} << 10;
  const std::string text = ReadFile(JoinPath(top, ".git"), kMaxBytes).value_or(".git");
  return FollowPath(top, absl::StripPrefix(absl::StripTrailingAsciiWhitespace(text), "gitdir: "));
}

}  // namespace

absl::StatusOr<std::string> GitCommand::Output() {
  auto output = process_.Finish();
  if (!output.ok()) return Failed("--staged ", output.status().message());
  if (output->status == 0) return std::move(output->out);
  return Invalid("--staged: git failed: ", absl::StripAsciiWhitespace(output->err));
}

Repository Repository::Current() {
  Repository repository;
  // Git sets GIT_DIR for a hook in a linked work tree (githooks(5)). It then takes the working
  // directory for the top, which is wrong once the hook has moved to a folder.
  const std::string named = EnvironmentVariable("GIT_DIR");
  if (named.empty() || !RootOf(EnvironmentVariable("GIT_WORK_TREE")).empty()) return repository;
  for (std::string top = AbsolutePath(""); top != RootOf(top); top = DirectoryOf(top)) {
    const std::string place = FollowPath(top, named);
    if (!StatFile(place).ok() || !IsSameFile(GitDirectoryOf(top), place)) continue;
    repository.options_ = {.directory = top, .withheld_variables = {"GIT_WORK_TREE"}};
    break;
  }
  return repository;
}

Repository Repository::OfSubmodule(const std::string& directory) {
  Repository repository;
  // Naming the git directory keeps git from falling back on the outer repository.
  repository.command_.emplace_back("--git-dir=.git");
  repository.options_ = {
      .directory = directory,
      .withheld_variables = {"GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR",
                             "GIT_OBJECT_DIRECTORY", "GIT_ALTERNATE_OBJECT_DIRECTORIES"}};
  return repository;
}

GitCommand Repository::Start(const std::vector<std::string>& arguments, std::string input) const {
  std::vector<std::string> command = command_;
  command.insert(command.end(), arguments.begin(), arguments.end());
  ProcessOptions options = options_;
  options.input = std::move(input);
  return {command, options};
}

}  // namespace spvfit
