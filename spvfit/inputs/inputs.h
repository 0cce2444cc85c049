// Turns the paths on a command line into files.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "support/files/file_system.h"
#include "support/text/errors.h"

namespace spvfit {

struct InputFile {
  // The argument as typed, joined with the path below it.
  std::string path;
  // That path below a directory; the file's own name for a file.
  std::string relative_path;
  // What a pipe held, since it can be read only once.
  std::shared_ptr<const std::string> piped;
};

struct Inputs {
  // Sorted by path.
  std::vector<InputFile> files;
  // The paths that ought each to give a module: the arguments, with lists expanded.
  std::vector<std::string> paths;
  // What was passed over, in words for the user.
  std::vector<std::string> notices;
};

// What a directory gives besides its .spv and .spvasm files.
struct WantedFiles {
  bool every_file = false;
  std::vector<std::string> source_suffixes;

  bool IsSource(std::string_view name) const;
};

bool HasModuleSuffix(std::string_view name);

// The FILE of an argument "@FILE"; empty for any other, and for a file whose own name starts with
// @.
std::optional<std::string> ListNamedBy(const FileSystem& files, const std::string& argument);
// The paths in a file, one to a line; "-" is standard input.
absl::StatusOr<std::vector<std::string>> ReadList(const FileSystem& files, const std::string& list);

// A directory gives its files at any depth. A file is taken whatever its name, "-" is standard
// input, and "@FILE" lists paths. Fails if a path cannot be opened.
absl::StatusOr<Inputs> FindInputs(const FileSystem& files, std::span<const std::string> arguments,
                                  const WantedFiles& wanted);

// The two steps of FindInputs(), for a caller that wants only some of the files.

// Adds the files that one path gives. If `enters` is set, it chooses the
// directories to look in.
absl::Status AddInputsAt(const FileSystem& files, const std::string& path,
                         const WantedFiles& wanted, std::vector<InputFile>& inputs,
                         const std::function<bool(const std::string&)>& enters = nullptr);
// Sorts the inputs, drops repeats, and tells the file system that they will be read.
absl::Status CompleteInputs(const FileSystem& files, std::vector<InputFile>& inputs);

}  // namespace spvfit
