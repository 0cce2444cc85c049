#include "support/os/files.h"

#include <cerrno>
#include <filesystem>

#include "support/os/descriptor.h"
#include "support/os/native_path.h"
#include "support/text/text.h"

namespace spvfit {

namespace fs = std::filesystem;

absl::Status CannotOpen(int error, std::string_view path) {
  return SystemError(error, "cannot open ", path);
}

absl::Status TooLarge(std::string_view path, size_t max_bytes) {
  return OverLimit(path, " is over the limit of ", Grouped(max_bytes), " bytes");
}

absl::StatusOr<std::string> ReadFile(const std::string& path, size_t max_bytes) {
  const Descriptor file = OpenFile(path, OpenMode::kRead);
  if (!file.is_open()) return CannotOpen(errno, path);
  return ReadAll(file.number(), path, max_bytes);
}

absl::StatusOr<std::string> ReadFileRange(const std::string& path, size_t offset, size_t size) {
  const Descriptor file = OpenFile(path, OpenMode::kRead);
  if (!file.is_open()) return CannotOpen(errno, path);
  std::string bytes(size, '\0');
  const int64_t count =
      offset == 0 || SeekTo(file.number(), offset) ? ReadFully(file.number(), bytes) : -1;
  if (count < 0) return SystemError(errno, "cannot read ", path);
  bytes.resize(count);
  return bytes;
}

absl::StatusOr<std::string> RealPath(const std::string& path) {
  std::error_code error;
  fs::path real = fs::absolute(NativePath(path), error);
  // weakly_canonical() stops at a link whose target is yet to be made, and fails on a cycle.
  for (int links = 0; !error; ++links) {
    real = fs::weakly_canonical(real, error);
    std::error_code absent;
    if (error || !fs::is_symlink(real, absent)) break;
    if (links == kMaxLinks) return CannotOpen(ELOOP, path);
    real = real.parent_path() / fs::read_symlink(real, error);
  }
  if (error) return CannotOpen(ErrnoOf(error), path);
  return PathText(real.has_filename() ? real : real.parent_path());
}

bool IsSameFile(const std::string& a, const std::string& b) {
  const FileIdentity first = IdentityOf(a);
  const FileIdentity second = IdentityOf(b);
  if (first && second) return first == second;
  const auto real = RealPath(a);
  return real.ok() && real == RealPath(b);
}

}  // namespace spvfit
