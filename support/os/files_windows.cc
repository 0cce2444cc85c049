#ifdef _WIN32

#include <filesystem>
#include <optional>
#include <system_error>

#include "support/os/descriptor.h"
#include "support/os/files.h"
#include "support/os/native_path.h"

namespace spvfit {
namespace {

namespace fs = std::filesystem;

std::optional<FileInfo::Kind> KindOf(fs::file_status status) {
  if (!fs::exists(status)) return std::nullopt;
  if (fs::is_directory(status)) return FileInfo::kDirectory;
  return fs::is_regular_file(status) ? FileInfo::kFile : FileInfo::kStream;
}

DirectoryEntry Describe(const fs::directory_entry& entry) {
  std::error_code leads_nowhere;
  const fs::file_status own = entry.symlink_status(leads_nowhere);
  // A junction is a link too, though the standard has no type for junctions.
  const bool is_link = !fs::is_regular_file(own) && !fs::is_directory(own);
  return {PathText(entry.path().filename()), KindOf(is_link ? entry.status(leads_nowhere) : own),
          is_link};
}

}  // namespace

absl::StatusOr<FileInfo> StatFile(const std::string& path) {
  const fs::path native = NativePath(path);
  std::error_code error;
  const std::optional<FileInfo::Kind> kind = KindOf(fs::status(native, error));
  const uint64_t size = kind == FileInfo::kFile ? fs::file_size(native, error) : 0;
  if (error || !kind) return CannotOpen(error ? ErrnoOf(error) : ENOENT, path);
  return FileInfo{*kind, size};
}

absl::StatusOr<std::vector<DirectoryEntry>> ListDirectory(const std::string& directory) {
  std::error_code error;
  fs::directory_iterator entry(NativePath(directory), error);
  if (error) return CannotOpen(ErrnoOf(error), directory);
  std::vector<DirectoryEntry> entries;
  for (; !error && entry != fs::directory_iterator(); entry.increment(error))
    entries.push_back(Describe(*entry));
  if (error) return SystemError(ErrnoOf(error), "cannot read ", directory);
  return entries;
}

}  // namespace spvfit

#endif
