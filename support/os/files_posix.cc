#ifndef _WIN32

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>

#include <cerrno>

#include "absl/cleanup/cleanup.h"
#include "support/os/files.h"

namespace spvfit {
namespace {

FileInfo::Kind KindOf(mode_t mode) {
  if (S_ISDIR(mode)) return FileInfo::kDirectory;
  return S_ISREG(mode) ? FileInfo::kFile : FileInfo::kStream;
}

DirectoryEntry Describe(int directory, const dirent& entry) {
  if (entry.d_type == DT_REG) return {entry.d_name, FileInfo::kFile};
  if (entry.d_type == DT_DIR) return {entry.d_name, FileInfo::kDirectory};
  struct stat status{};
  const bool is_link = fstatat(directory, entry.d_name, &status, AT_SYMLINK_NOFOLLOW) == 0 &&
                       S_ISLNK(status.st_mode);
  const bool exists = fstatat(directory, entry.d_name, &status, 0) == 0;
  return {entry.d_name, exists ? std::optional(KindOf(status.st_mode)) : std::nullopt, is_link};
}

}  // namespace

absl::StatusOr<FileInfo> StatFile(const std::string& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) return CannotOpen(errno, path);
  return FileInfo{KindOf(status.st_mode),
                  S_ISREG(status.st_mode) ? static_cast<uint64_t>(status.st_size) : 0};
}

absl::StatusOr<std::vector<DirectoryEntry>> ListDirectory(const std::string& directory) {
  DIR* stream = opendir(directory.c_str());
  if (stream == nullptr) return CannotOpen(errno, directory);
  const absl::Cleanup closer = [&] { closedir(stream); };
  std::vector<DirectoryEntry> entries;
  while (true) {
    errno = 0;
    const dirent* entry = readdir(stream);
    if (entry == nullptr) break;
    const std::string_view name = entry->d_name;
    if (name != "." && name != "..") entries.push_back(Describe(dirfd(stream), *entry));
  }
  if (errno != 0) return SystemError(errno, "cannot read ", directory);
  return entries;
}

}  // namespace spvfit

#endif
