#pragma once

#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "spvfit/git/snapshot.h"
#include "support/files/file_system.h"
#include "support/files/paths.h"

namespace spvfit {

// Shows what the next commit will hold: git's index in place of the work tree, with links resolved
// within the index, and each submodule at the commit that the index names. Paths outside the
// repository come from the disk.
class GitFileSystem : public FileSystem {
 public:
  // For the repository that the working directory is in.
  static absl::StatusOr<std::unique_ptr<GitFileSystem>> Open();
  explicit GitFileSystem(std::unique_ptr<Snapshot> index) : index_(std::move(index)) {}

  const Snapshot& index() const { return *index_; }

  // Whether the file, or any link on the way to it, differs from HEAD.
  bool IsChanged(const std::string& path) const;

  // Where a path leads.
  struct Place {
    std::string absolute;
    // Null if the path leads outside the repository.
    const Snapshot* snapshot = nullptr;
    // From the snapshot's root.
    std::string relative;
    // Null unless a file or a submodule is there. A submodule is entered only by a longer path.
    const SnapshotEntry* entry = nullptr;
    bool is_changed = false;
    // A staged link is on the way.
    bool is_through_link = false;

    bool is_file() const { return entry != nullptr && !entry->is_submodule(); }
    bool is_submodule() const { return entry != nullptr && entry->is_submodule(); }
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
  // Fills in a place from its absolute path.
  absl::Status LookUp(Place& place) const;

  const std::unique_ptr<Snapshot> index_;
  const std::string working_directory_ = AbsolutePath("");
};

}  // namespace spvfit
