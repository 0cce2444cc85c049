// A temporary directory that stands for the whole file system, and holds only the files asked for:
// as they are staged if they are the repository's, and as they are on disk if not. A run whose
// working directory is in it reads the index by the same relative paths that the user knows.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <optional>
#include <span>
#include <string>

#include "support/text/errors.h"
#include "tools/cli/staged_index.h"

namespace spvfit {

class StagedCopy {
 public:
  explicit StagedCopy(const GitIndex& index) : index_(index) {}
  StagedCopy(const StagedCopy&) = delete;
  StagedCopy& operator=(const StagedCopy&) = delete;
  ~StagedCopy();

  // Makes the directory. It goes with this object, or with the process if that is killed.
  absl::Status Create();
  // Moves the working directory to its counterpart. Add nothing afterwards.
  absl::Status Enter() const;

  // Where a path leads, by the symbolic links that are staged.
  struct Place {
    std::filesystem::path absolute;
    // From the top of the work tree; empty if it is outside, or in a submodule.
    std::optional<std::string> in_repository;
    const IndexEntry* entry = nullptr;
    // It, or a link or submodule on the way, differs from HEAD.
    bool changed = false;
  };
  absl::StatusOr<Place> Locate(const std::filesystem::path& path) const;

  // Passes over those that do not exist.
  absl::Status Add(std::span<const std::string> paths) const;
  // Where the copy of a path is.
  std::filesystem::path Of(const std::filesystem::path& path) const;

 private:
  absl::Status Write(const std::filesystem::path& path, std::string_view bytes) const;

  const GitIndex& index_;
  const std::filesystem::path here_ = std::filesystem::current_path();
  std::filesystem::path directory_;
  pid_t remover_ = -1;
  int remover_pipe_ = -1;
};

}  // namespace spvfit
