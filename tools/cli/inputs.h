// Turns the paths on a command line into files, and reads them.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "support/text/errors.h"

namespace spvfit {

inline constexpr size_t kMaxContainerBytes = size_t{4} << 30;

// Where a module lies in a larger file.
struct Part {
  size_t offset = 0;
  size_t size = 0;
  size_t lines_before = 0;
  // From 1.
  size_t ordinal = 0;

  auto Fields() { return std::tie(offset, size, lines_before, ordinal); }
};

struct Input {
  // The argument as typed, joined with the path below it.
  std::string path;
  // That path below a directory; the file's own name for a file.
  std::string relative_path;
  uint64_t size = 0;
  // What a pipe held, since it can be read only once.
  std::shared_ptr<const std::string> piped;
  std::optional<Part> part;

  // What reports call it.
  std::string Name() const { return part ? absl::StrCat(path, "#", part->offset) : path; }
  // What a lock file calls it, since an offset changes with every edit.
  std::string StableName() const {
    return part ? absl::StrCat(path, "#module", part->ordinal) : path;
  }
};

bool HasModuleSuffix(std::string_view name);

// Replaces each "@FILE" with the paths that it lists.
absl::StatusOr<std::vector<std::string>> ExpandLists(std::span<const std::string> arguments);

// A directory gives its .spv and .spvasm files at any depth or, with `every_file`, all its files. A
// file is taken whatever its name, "-" is standard input, and "@FILE" lists paths, one to a line.
// Fails if a path cannot be opened or nothing is found.
absl::StatusOr<std::vector<Input>> FindInputs(std::span<const std::string> arguments,
                                              bool every_file = false);

absl::StatusOr<std::string> ReadInput(const Input& input, size_t max_bytes);

}  // namespace spvfit
