// Reads the disk. Code that may also have to read git's index takes a FileSystem instead.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/text/errors.h"

namespace spvfit {

// How many symbolic links one path may pass through: as many as Linux follows.
inline constexpr int kMaxLinks = 40;

struct FileInfo {
  // A stream is a pipe or a device, which can be read only once.
  enum Kind : uint8_t { kFile, kDirectory, kStream };
  Kind kind = kFile;
  // Zero unless it is a file.
  uint64_t size = 0;

  bool operator==(const FileInfo&) const = default;
};

struct DirectoryEntry {
  std::string name;
  // For a link, the kind of its target; empty if the link leads nowhere.
  std::optional<FileInfo::Kind> kind;
  bool is_link = false;

  bool operator==(const DirectoryEntry&) const = default;
};

// The errors for a file that cannot be had, and for one that holds more than `max_bytes`.
absl::Status CannotOpen(int error, std::string_view path);
absl::Status TooLarge(std::string_view path, size_t max_bytes);

absl::StatusOr<FileInfo> StatFile(const std::string& path);
absl::StatusOr<std::vector<DirectoryEntry>> ListDirectory(const std::string& directory);

// Fails, having read no further, if there is more than `max_bytes`.
absl::StatusOr<std::string> ReadFile(const std::string& path, size_t max_bytes);
// Gives fewer bytes if the file ends first.
absl::StatusOr<std::string> ReadFileRange(const std::string& path, size_t offset, size_t size);

// The absolute path, free of links, of the file that `path` names or would create.
absl::StatusOr<std::string> RealPath(const std::string& path);

// Whether two paths name one file, however they are spelt, and even if it does not exist yet.
bool IsSameFile(const std::string& a, const std::string& b);

}  // namespace spvfit
