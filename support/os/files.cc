#include "support/os/files.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>

#include "absl/cleanup/cleanup.h"
#include "support/os/descriptor.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

namespace fs = std::filesystem;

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

absl::Status CannotOpen(int error, std::string_view path) {
  return SystemError(error, "cannot open ", path);
}

absl::Status TooLarge(std::string_view path, size_t max_bytes) {
  return OverLimit(path, " is over the limit of ", Grouped(max_bytes), " bytes");
}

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

absl::StatusOr<std::string> ReadFile(const std::string& path, size_t max_bytes) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file.is_open()) return CannotOpen(errno, path);
  return ReadAll(file.number(), path, max_bytes);
}

absl::StatusOr<std::string> ReadFileRange(const std::string& path, size_t offset, size_t size) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file.is_open()) return CannotOpen(errno, path);
  std::string bytes(size, '\0');
  const ssize_t count = pread(file.number(), bytes.data(), size, offset);
  if (count < 0) return SystemError(errno, "cannot read ", path);
  bytes.resize(count);
  return bytes;
}

absl::StatusOr<std::string> RealPath(const std::string& path) {
  std::error_code error;
  fs::path real = fs::absolute(path, error);
  // weakly_canonical() stops at a link whose target is yet to be made, and fails on a cycle.
  for (int links = 0; !error; ++links) {
    real = fs::weakly_canonical(real, error);
    std::error_code absent;
    if (error || !fs::is_symlink(real, absent)) break;
    if (links == kMaxLinks) return CannotOpen(ELOOP, path);
    real = real.parent_path() / fs::read_symlink(real, error);
  }
  if (error) return CannotOpen(error.value(), path);
  return (real.has_filename() ? real : real.parent_path()).string();
}

bool IsSameFile(const std::string& a, const std::string& b) {
  struct stat first{};
  struct stat second{};
  if (stat(a.c_str(), &first) == 0 && stat(b.c_str(), &second) == 0)
    return first.st_dev == second.st_dev && first.st_ino == second.st_ino;
  const auto real = RealPath(a);
  return real.ok() && real == RealPath(b);
}

}  // namespace spvfit
