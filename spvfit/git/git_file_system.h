#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/container/node_hash_map.h"
#include "spvfit/git/index.h"
#include "support/files/file_system.h"
#include "support/files/paths.h"

namespace spvfit {

// Shows what the next commit will hold: git's index in place of the work tree, with links resolved
// within the index. Paths outside the repository come from the disk.
class GitFileSystem : public FileSystem {
 public:
  // For the repository that the working directory is in.
  static absl::StatusOr<std::unique_ptr<GitFileSystem>> Open();
  explicit GitFileSystem(GitIndex index) : index_(std::move(index)) {}

  const GitIndex& index() const { return index_; }

  // Whether the file, or any link on the way to it, differs from HEAD.
  bool IsChanged(const std::string& path) const;

  // Where a path leads.
  struct Place {
    std::string absolute;
    // From the top of the work tree; empty if the path leads outside, or into a submodule.
    std::optional<std::string> in_repository;
    // Null unless a file is staged there.
    const IndexEntry* entry = nullptr;
    bool is_changed = false;
    // A staged link is on the way.
    bool is_through_link = false;
  };
  absl::StatusOr<Place> Locate(const std::string& path) const;

  absl::StatusOr<FileInfo> Stat(const std::string& path) const override;
  absl::StatusOr<std::string> Read(const std::string& path, size_t max_bytes) const override;
  absl::StatusOr<std::string> ReadRange(const std::string& path, size_t offset,
                                        size_t size) const override;
  absl::StatusOr<std::vector<DirectoryEntry>> List(const std::string& directory) const override;
  absl::StatusOr<std::string> Resolve(const std::string& path) const override;
  absl::Status Prefetch(std::span<const std::string> paths) const override;

 private:
  // Empty if the path names nothing.
  std::optional<FileInfo::Kind> KindAt(const Place& place) const;
  absl::StatusOr<std::string_view> ContentAt(const Place& place, const std::string& path) const;
  absl::StatusOr<std::string_view> Content(const IndexEntry& entry) const;
  // The caller holds the mutex.
  absl::Status Fetch(std::vector<const IndexEntry*> entries) const;

  const GitIndex index_;
  const std::string working_directory_ = AbsolutePath("");
  mutable std::mutex mutex_;
  mutable absl::node_hash_map<const IndexEntry*, std::string> contents_;
};

}  // namespace spvfit
