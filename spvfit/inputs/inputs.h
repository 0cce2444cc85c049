// Turns the paths on a command line into files.
#pragma once

#include <cstdint>
#include <memory>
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
  uint64_t size = 0;
  // What a pipe held, since it can be read only once.
  std::shared_ptr<const std::string> piped;
};

bool HasModuleSuffix(std::string_view name);

// Replaces each "@FILE" with the paths that the file lists, one to a line.
absl::StatusOr<std::vector<std::string>> ExpandLists(const FileSystem& files,
                                                     std::span<const std::string> arguments);

// A directory gives its .spv and .spvasm files at any depth or, with `every_file`, all its files. A
// file is taken whatever its name, "-" is standard input, and "@FILE" lists paths. The result is
// sorted by path. Fails if a path cannot be opened or nothing is found.
absl::StatusOr<std::vector<InputFile>> FindInputs(const FileSystem& files,
                                                  std::span<const std::string> arguments,
                                                  bool every_file);

// The two steps of FindInputs(), for a caller that wants only some of the files.

// Adds the files that one path gives, without their sizes.
absl::Status AddInputsAt(const FileSystem& files, const std::string& path, bool every_file,
                         std::vector<InputFile>& inputs);
// Sorts the inputs, drops repeats, and fills in the sizes.
absl::Status CompleteInputs(const FileSystem& files, std::vector<InputFile>& inputs);

}  // namespace spvfit
