#include "support/os/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <filesystem>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/str_cat.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

constexpr mode_t kNewFileMode = 0666;

absl::Status CannotWrite(std::string_view name) {
  return SystemError(errno, "cannot write ", name);
}

absl::Status WriteAndClose(int descriptor, std::string_view name, const Rope& bytes) {
  if (descriptor < 0) return CannotWrite(name);
  absl::Status status = WriteRope(descriptor, name, bytes);
  if (close(descriptor) != 0) status.Update(CannotWrite(name));
  return status;
}

bool IsOpenAs(const std::string& path, int descriptor) {
  struct stat named{};
  struct stat opened{};
  return stat(path.c_str(), &named) == 0 && fstat(descriptor, &opened) == 0 &&
         named.st_dev == opened.st_dev && named.st_ino == opened.st_ino;
}

}  // namespace

absl::StatusOr<std::string> ReadFile(const std::string& path, size_t max_bytes) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return SystemError(errno, "cannot open ", path);
  const absl::Cleanup closer = [&] { close(descriptor); };
  return ReadAll(descriptor, path, max_bytes);
}

absl::StatusOr<std::string> ReadAll(int descriptor, std::string_view name, size_t max_bytes) {
  const auto too_large = [&] {
    return OverLimit(name, " is over the limit of ", Grouped(max_bytes), " bytes");
  };
  struct stat status{};
  const size_t expected =
      fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : 0;
  if (expected > max_bytes) return too_large();
  // One byte spare, so that the read which finds the end needs no growth.
  std::string bytes(expected + 1, '\0');
  for (size_t size = 0; size <= max_bytes;) {
    if (size == bytes.size()) bytes.resize(std::min(2 * size, max_bytes + 1));
    const ssize_t count = read(descriptor, bytes.data() + size, bytes.size() - size);
    if (count < 0) return SystemError(errno, "cannot read ", name);
    if (count == 0) {
      bytes.resize(size);
      return bytes;
    }
    size += count;
  }
  return too_large();
}

absl::StatusOr<std::string> ReadRange(const std::string& path, size_t offset, size_t size) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return SystemError(errno, "cannot open ", path);
  const absl::Cleanup closer = [&] { close(descriptor); };
  std::string bytes(size, '\0');
  const ssize_t count = pread(descriptor, bytes.data(), size, offset);
  if (count < 0) return SystemError(errno, "cannot read ", path);
  bytes.resize(count);
  return bytes;
}

absl::Status WriteAll(int descriptor, std::string_view name, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count < 0) return CannotWrite(name);
    bytes.remove_prefix(count);
  }
  return {};
}

absl::Status WriteRope(int descriptor, std::string_view name, const Rope& rope) {
  constexpr size_t kBatchBytes = size_t{64} << 10;
  std::string batch;
  for (const std::string_view part : rope.parts()) {
    if (batch.size() + part.size() < kBatchBytes) {
      batch += part;
      continue;
    }
    for (const std::string_view bytes : {std::string_view(batch), part}) {
      if (absl::Status status = WriteAll(descriptor, name, bytes); !status.ok()) return status;
    }
    batch.clear();
  }
  return WriteAll(descriptor, name, batch);
}

bool IsStandardOutput(const std::string& path) {
  return path == "-" || (path != "/dev/null" && IsOpenAs(path, STDOUT_FILENO));
}

absl::Status WriteAtomically(const std::string& path, const Rope& bytes,
                             const std::string& mode_from) {
  // Replacing the file that a stream is redirected to would lose all else that it holds.
  if (IsStandardOutput(path)) return WriteRope(STDOUT_FILENO, path, bytes);
  if (IsOpenAs(path, STDERR_FILENO)) return WriteRope(STDERR_FILENO, path, bytes);
  struct stat model{};
  const bool exists = stat(path.c_str(), &model) == 0;
  // A device or a pipe is written to, never replaced.
  if (exists && !S_ISREG(model.st_mode))
    return WriteAndClose(open(path.c_str(), O_WRONLY | O_CLOEXEC), path, bytes);
  const bool has_model = exists || (stat(mode_from.c_str(), &model) == 0 && S_ISREG(model.st_mode));

  std::error_code ignored;
  const std::string target = exists ? std::filesystem::canonical(path, ignored).string() : path;
  const std::string temporary =
      std::filesystem::path(target).replace_filename(absl::StrCat(".spvfit-", getpid(), ".tmp"));

  // An interrupt waits until the temporary file has been renamed or removed.
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &before);
  const absl::Cleanup unblock = [&] { pthread_sigmask(SIG_SETMASK, &before, nullptr); };

  const int descriptor =
      open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, kNewFileMode);
  absl::Status status = WriteAndClose(descriptor, path, bytes);
  if (status.ok() && has_model && chmod(temporary.c_str(), model.st_mode) != 0)
    status = CannotWrite(path);
  if (status.ok() && rename(temporary.c_str(), target.c_str()) != 0) status = CannotWrite(path);
  if (!status.ok() && descriptor >= 0) unlink(temporary.c_str());
  return status;
}

}  // namespace spvfit
