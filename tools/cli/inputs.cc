#include "tools/cli/inputs.h"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <set>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "analyzer/module/loader.h"
#include "support/os/files.h"

namespace spvfit {
namespace {

namespace fs = std::filesystem;

absl::Status CannotOpen(int error, std::string_view path) {
  return SystemError(error, "cannot open ", path);
}

// Follows links to directories, after the real ones, and enters each directory once.
absl::Status Walk(const std::string& root, bool every_file, std::vector<Input>& inputs) {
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
      } else if (every_file || HasModuleSuffix(path)) {
        // A dangling link stays in, to be reported when it is read.
        const bool found = stat(path.c_str(), &status) == 0;
        if (found ? S_ISREG(status.st_mode) : HasModuleSuffix(path))
          inputs.push_back(
              {path, path.substr(prefix), found ? static_cast<uint64_t>(status.st_size) : 0});
      }
    }
    if (error) return CannotOpen(error.value(), directory);
  }
  return {};
}

absl::Status AddPath(const std::string& path, bool every_file, std::vector<Input>& inputs) {
  struct stat status{};
  if (path != "-" && stat(path.c_str(), &status) != 0) return CannotOpen(errno, path);
  if (S_ISDIR(status.st_mode)) return Walk(path, every_file, inputs);
  Input input = {path, fs::path(path).filename(), static_cast<uint64_t>(status.st_size)};
  if (!S_ISREG(status.st_mode)) {
    if (std::ranges::count(inputs, path, &Input::path) != 0) return {};
    auto bytes = path == "-" ? ReadAll(STDIN_FILENO, "standard input", kMaxModuleBytes)
                             : ReadFile(path, kMaxModuleBytes);
    if (!bytes.ok()) return bytes.status();
    input.size = bytes->size();
    input.piped = std::make_shared<const std::string>(std::move(*bytes));
  }
  inputs.push_back(std::move(input));
  return {};
}

}  // namespace

bool HasModuleSuffix(std::string_view name) {
  return absl::EndsWithIgnoreCase(name, ".spv") || absl::EndsWithIgnoreCase(name, ".spvasm");
}

absl::StatusOr<std::vector<std::string>> ExpandLists(std::span<const std::string> arguments) {
  std::vector<std::string> paths;
  for (const std::string& argument : arguments) {
    if (!argument.starts_with('@')) {
      paths.push_back(argument);
      continue;
    }
    const auto list = argument == "@-" ? ReadAll(STDIN_FILENO, argument, kMaxModuleBytes)
                                       : ReadFile(argument.substr(1), kMaxModuleBytes);
    if (!list.ok()) return list.status();
    if (absl::StrContains(*list, '\0'))
      return Invalid(argument, " is not a list of paths in UTF-8, one to a line");
    for (const std::string_view line :
         absl::StrSplit(absl::StripPrefix(*list, "\xEF\xBB\xBF"), absl::ByAnyChar("\r\n"),
                        absl::SkipWhitespace())) {
      paths.emplace_back(line);
    }
  }
  return paths;
}

absl::StatusOr<std::vector<Input>> FindInputs(std::span<const std::string> arguments,
                                              bool every_file) {
  const auto paths = ExpandLists(arguments);
  if (!paths.ok()) return paths.status();
  std::vector<Input> inputs;
  for (const std::string& path : *paths) {
    if (absl::Status added = AddPath(path, every_file, inputs); !added.ok()) return added;
  }
  if (inputs.empty())
    return NotFound("no .spv or .spvasm file in ", absl::StrJoin(arguments, ", "));
  std::ranges::sort(inputs, {}, &Input::path);
  inputs.erase(std::ranges::unique(inputs, {}, &Input::path).begin(), inputs.end());
  return inputs;
}

absl::StatusOr<std::string> ReadInput(const Input& input, size_t max_bytes) {
  if (input.piped)
    return input.part ? input.piped->substr(input.part->offset, input.part->size) : *input.piped;
  return input.part
             ? ReadRange(input.path, input.part->offset, std::min(input.part->size, max_bytes + 1))
             : ReadFile(input.path, max_bytes);
}

}  // namespace spvfit
