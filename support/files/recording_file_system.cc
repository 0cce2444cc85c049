#include "support/files/recording_file_system.h"

namespace spvfit {

std::vector<std::string> RecordingFileSystem::paths() const {
  const std::scoped_lock lock(mutex_);
  return {paths_.begin(), paths_.end()};
}

void RecordingFileSystem::Record(const std::string& path) const {
  const std::scoped_lock lock(mutex_);
  paths_.insert(path);
}

absl::StatusOr<FileInfo> RecordingFileSystem::Stat(const std::string& path) const {
  Record(path);
  return base_.Stat(path);
}

absl::StatusOr<std::string> RecordingFileSystem::Read(const std::string& path,
                                                      size_t max_bytes) const {
  Record(path);
  return base_.Read(path, max_bytes);
}

absl::StatusOr<std::string> RecordingFileSystem::ReadRange(const std::string& path, size_t offset,
                                                           size_t size) const {
  Record(path);
  return base_.ReadRange(path, offset, size);
}

absl::StatusOr<std::vector<DirectoryEntry>> RecordingFileSystem::List(
    const std::string& directory) const {
  Record(directory);
  return base_.List(directory);
}

absl::StatusOr<std::string> RecordingFileSystem::Resolve(const std::string& path) const {
  Record(path);
  return base_.Resolve(path);
}

absl::Status RecordingFileSystem::Prefetch(std::span<const std::string> paths) const {
  return base_.Prefetch(paths);
}

}  // namespace spvfit
