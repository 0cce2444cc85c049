#include "support/files/file_system.h"

namespace spvfit {
namespace {

class DiskFileSystem : public FileSystem {
 public:
  absl::StatusOr<FileInfo> Stat(const std::string& path) const override { return StatFile(path); }
  absl::StatusOr<std::string> Read(const std::string& path, size_t max_bytes) const override {
    return ReadFile(path, max_bytes);
  }
  absl::StatusOr<std::string> ReadRange(const std::string& path, size_t offset,
                                        size_t size) const override {
    return ReadFileRange(path, offset, size);
  }
  absl::StatusOr<std::vector<DirectoryEntry>> List(const std::string& directory) const override {
    return ListDirectory(directory);
  }
  absl::StatusOr<std::string> Resolve(const std::string& path) const override {
    return RealPath(path);
  }
};

}  // namespace

const FileSystem& Disk() {
  static const DiskFileSystem disk;
  return disk;
}

}  // namespace spvfit
