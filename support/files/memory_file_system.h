#pragma once

#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "support/files/file_system.h"

namespace spvfit {

// Files held in memory, such as an editor's buffers, which hide those of the same path in `base`.
class MemoryFileSystem : public FileSystem {
 public:
  // `files` maps each path to its bytes. With no `base` there are no other files.
  explicit MemoryFileSystem(std::map<std::string, std::string> files,
                            const FileSystem* base = nullptr);
  MemoryFileSystem(std::map<std::string, std::string> files, const FileSystem& base)
      : MemoryFileSystem(std::move(files), &base) {}

  absl::StatusOr<FileInfo> Stat(const std::string& path) const override;
  absl::StatusOr<std::string> Read(const std::string& path, size_t max_bytes) const override;
  absl::StatusOr<std::string> ReadRange(const std::string& path, size_t offset,
                                        size_t size) const override;
  absl::StatusOr<std::vector<DirectoryEntry>> List(const std::string& directory) const override;
  absl::StatusOr<std::string> Resolve(const std::string& path) const override;
  absl::Status Prefetch(std::span<const std::string> paths) const override;

 private:
  std::string KeyOf(const std::string& path) const;
  // Null if the file is not in memory.
  const std::string* Find(const std::string& path) const;
  // The entries that the files in memory give a directory.
  std::vector<DirectoryEntry> EntriesOf(const std::string& directory) const;

  const FileSystem* base_;
  // By resolved path.
  std::map<std::string, std::string> files_;
};

}  // namespace spvfit
