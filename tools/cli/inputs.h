// The files of a run, and the modules within them.
#pragma once

#include <optional>
#include <string>
#include <tuple>

#include "spvfit/inputs/inputs.h"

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

struct Input : InputFile {
  std::optional<Part> part;

  // What reports call it.
  std::string Name() const { return part ? absl::StrCat(path, "#", part->offset) : path; }
  // What a lock file calls it, since an offset changes with every edit.
  std::string StableName() const {
    return part ? absl::StrCat(path, "#module", part->ordinal) : path;
  }
};

inline absl::StatusOr<std::string> ReadInput(const FileSystem& files, const Input& input,
                                             size_t max_bytes) {
  if (input.piped)
    return input.part ? input.piped->substr(input.part->offset, input.part->size) : *input.piped;
  return input.part ? files.ReadRange(input.path, input.part->offset,
                                      std::min(input.part->size, max_bytes + 1))
                    : files.Read(input.path, max_bytes);
}

}  // namespace spvfit
