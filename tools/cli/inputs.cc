#include "tools/cli/inputs.h"

#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <set>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_join.h"

namespace spvfit {
namespace {

namespace fs = std::filesystem;

bool HasModuleSuffix(std::string_view name) {
  return absl::EndsWithIgnoreCase(name, ".spv") || absl::EndsWithIgnoreCase(name, ".spvasm");
}

Status CannotOpen(int error, std::string_view path) {
  return SystemError(error, "cannot open ", path);
}

// Follows links to directories, after the real ones, and enters each directory once.
Status Walk(const std::string& root, std::vector<Input>& inputs) {
  const size_t prefix = (fs::path(root) / "").native().size();
  std::set<std::pair<dev_t, ino_t>> entered;
  std::set<std::pair<bool, std::string>> pending = {{false, root}};
  while (!pending.empty()) {
    const auto [linked, directory] = pending.extract(pending.begin()).value();
    struct stat status{};
    if (stat(directory.c_str(), &status) != 0) return CannotOpen(errno, directory);
    if (!entered.emplace(status.st_dev, status.st_ino).second) continue;
    std::error_code error;
    for (fs::directory_iterator entry(directory, error);
         !error && entry != fs::directory_iterator(); entry.increment(error)) {
      const std::string& path = entry->path().native();
      std::error_code dangling;
      if (entry->is_directory(dangling)) {
        pending.emplace(linked || entry->is_symlink(dangling), path);
      } else if (HasModuleSuffix(path)) {
        // A dangling link stays in, to be reported when it is read.
        const bool found = stat(path.c_str(), &status) == 0;
        if (!found || S_ISREG(status.st_mode))
          inputs.push_back(
              {path, path.substr(prefix), found ? static_cast<uint64_t>(status.st_size) : 0});
      }
    }
    if (error) return CannotOpen(error.value(), directory);
  }
  return {};
}

}  // namespace

StatusOr<std::vector<Input>> FindInputs(std::span<const std::string> arguments) {
  std::vector<Input> inputs;
  for (const std::string& argument : arguments) {
    struct stat status{};
    if (stat(argument.c_str(), &status) != 0) return CannotOpen(errno, argument);
    if (!S_ISDIR(status.st_mode)) {
      inputs.push_back(
          {argument, fs::path(argument).filename(), static_cast<uint64_t>(status.st_size)});
    } else if (Status walked = Walk(argument, inputs); !walked.ok()) {
      return walked;
    }
  }
  if (inputs.empty())
    return Status(Status::kNotFound, "no .spv or .spvasm file in ", absl::StrJoin(arguments, ", "));
  std::ranges::sort(inputs, {}, &Input::path);
  inputs.erase(std::ranges::unique(inputs, {}, &Input::path).begin(), inputs.end());
  return inputs;
}

}  // namespace spvfit
