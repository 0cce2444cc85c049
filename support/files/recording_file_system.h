#pragma once

#include <mutex>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "support/files/file_system.h"

namespace spvfit {

// Tells which files a result depends on, by noting what is asked of another file system.
class RecordingFileSystem : public FileSystem {
 public:
  explicit RecordingFileSystem(const FileSystem& base) : base_(base) {}

  // Each path that was asked about, as it was spelt, whether or not it exists. Sorted.
  std::vector<std::string> paths() const;

  absl::StatusOr<FileInfo> Stat(const std::string& path) const override;
  absl::StatusOr<std::string> Read(const std::string& path, size_t max_bytes) const override;
  absl::StatusOr<std::string> ReadRange(const std::string& path, size_t offset,
                                        size_t size) const override;
  absl::StatusOr<std::vector<DirectoryEntry>> List(const std::string& directory) const override;
  absl::StatusOr<std::string> Resolve(const std::string& path) const override;
  absl::Status Prefetch(std::span<const std::string> paths) const override;

 private:
  void Record(const std::string& path) const;

  const FileSystem& base_;
  mutable std::mutex mutex_;
  mutable std::set<std::string> paths_;
};

}  // namespace spvfit
