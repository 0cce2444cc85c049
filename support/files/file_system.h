// The one interface through which a run reads files: the disk, git's index, or buffers in memory.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "support/os/files.h"
#include "support/text/errors.h"

namespace spvfit {

// Paths are absolute or start from the working directory, and symbolic links are followed. Every
// call may be made from any thread. A missing file gives a NotFound status.
class FileSystem {
 public:
  virtual ~FileSystem() = default;

  virtual absl::StatusOr<FileInfo> Stat(const std::string& path) const = 0;
  // Fails with a ResourceExhausted status if there is more than `max_bytes`.
  virtual absl::StatusOr<std::string> Read(const std::string& path, size_t max_bytes) const = 0;
  // Gives fewer bytes if the file ends first.
  virtual absl::StatusOr<std::string> ReadRange(const std::string& path, size_t offset,
                                                size_t size) const = 0;
  // In no particular order.
  virtual absl::StatusOr<std::vector<DirectoryEntry>> List(const std::string& directory) const = 0;
  // The absolute path, free of links, which every spelling of `path` shares. It need not exist.
  virtual absl::StatusOr<std::string> Resolve(const std::string& path) const = 0;
  // A hint that these files will be read, for a source that is quicker in batches.
  virtual absl::Status Prefetch(std::span<const std::string> /*paths*/) const { return {}; }
};

const FileSystem& Disk();

}  // namespace spvfit
