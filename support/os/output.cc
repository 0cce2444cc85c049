#include "support/os/output.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <filesystem>
#include <optional>
#include <streambuf>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/str_cat.h"
#include "support/os/files.h"

namespace spvfit {
namespace {

namespace fs = std::filesystem;
using Writer = absl::FunctionRef<void(std::ostream&)>;

constexpr mode_t kNewFileMode = 0666;
constexpr mode_t kAnyoneMayWrite = S_IWUSR | S_IWGRP | S_IWOTH;

absl::Status CannotWrite(std::string_view name) {
  return SystemError(errno, "cannot write ", name);
}

// Lets a stream write to a descriptor, and keeps the first error.
class DescriptorBuffer : public std::streambuf {
 public:
  DescriptorBuffer(int descriptor, std::string_view name) : descriptor_(descriptor), name_(name) {
    setp(buffer_.data(), buffer_.data() + buffer_.size());
  }

  const absl::Status& status() const { return status_; }

 protected:
  int sync() override {
    if (status_.ok()) status_ = WriteAll(descriptor_, name_, {pbase(), pptr()});
    setp(pbase(), epptr());
    return status_.ok() ? 0 : -1;
  }

  int_type overflow(int_type next) override {
    return sync() == 0 ? sputc(traits_type::to_char_type(next)) : traits_type::eof();
  }

 private:
  static constexpr size_t kBufferBytes = size_t{64} << 10;

  int descriptor_;
  std::string_view name_;
  std::string buffer_ = std::string(kBufferBytes, '\0');
  absl::Status status_;
};

absl::Status WriteTo(int descriptor, std::string_view name, Writer write) {
  if (descriptor < 0) return CannotWrite(name);
  DescriptorBuffer buffer(descriptor, name);
  std::ostream stream(&buffer);
  write(stream);
  buffer.pubsync();
  return buffer.status();
}

bool IsOpenAs(const std::string& path, int descriptor) {
  struct stat named{};
  struct stat opened{};
  return stat(path.c_str(), &named) == 0 && fstat(descriptor, &opened) == 0 &&
         named.st_dev == opened.st_dev && named.st_ino == opened.st_ino;
}

absl::Status Replace(const std::string& path, Writer write, std::optional<mode_t> mode) {
  SPVFIT_ASSIGN_OR_RETURN(const std::string target, RealPath(path));
  static std::atomic<unsigned> serial = 0;
  const std::string temporary =
      fs::path(target).replace_filename(absl::StrCat(".spvfit-", getpid(), "-", serial++, ".tmp"));

  // An interrupt waits until the temporary file has been renamed or removed.
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &before);
  const absl::Cleanup unblock = [&] { pthread_sigmask(SIG_SETMASK, &before, nullptr); };

  const Descriptor file(
      open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, kNewFileMode));
  if (!file.is_open()) return CannotWrite(path);
  absl::Cleanup remover = [&] { unlink(temporary.c_str()); };
  if (mode && fchmod(file.number(), *mode) != 0) return CannotWrite(path);
  SPVFIT_RETURN_IF_ERROR(WriteTo(file.number(), path, write));
  // Without the flush, a power cut could leave the new name on an empty file.
  if (fsync(file.number()) != 0 || rename(temporary.c_str(), target.c_str()) != 0)
    return CannotWrite(path);
  std::move(remover).Cancel();
  return {};
}

}  // namespace

absl::Status WriteAtomically(const std::string& path, Writer write, const std::string& mode_from) {
  // Replacing the file that a stream is redirected to would lose all else that it holds.
  if (IsStandardOutput(path)) return WriteTo(STDOUT_FILENO, "to standard output", write);
  if (IsOpenAs(path, STDERR_FILENO)) return WriteTo(STDERR_FILENO, path, write);
  struct stat model{};
  if (stat(path.c_str(), &model) != 0) {
    if (path.ends_with('/')) return CannotWrite(path);
    const bool has_model = stat(mode_from.c_str(), &model) == 0 && S_ISREG(model.st_mode);
    return Replace(path, write,
                   has_model ? std::optional<mode_t>(model.st_mode | S_IWUSR) : std::nullopt);
  }
  // A device or a pipe is written to, never replaced.
  if (!S_ISREG(model.st_mode))
    return WriteTo(Descriptor(open(path.c_str(), O_WRONLY | O_CLOEXEC)).number(), path, write);
  // A rename needs no leave from the file, and root needs none at all.
  if ((model.st_mode & kAnyoneMayWrite) == 0)
    return Failed("cannot write ", path, ": the file is read-only");
  if (access(path.c_str(), W_OK) != 0) return CannotWrite(path);
  return Replace(path, write, model.st_mode);
}

bool IsStandardOutput(const std::string& path) {
  return path == "-" || (path != "/dev/null" && IsOpenAs(path, STDOUT_FILENO));
}

absl::Status WriteToStandardError(std::string_view text) {
  return WriteAll(STDERR_FILENO, "to standard error", text);
}

absl::StatusOr<std::string> ReadStandardInput(size_t max_bytes) {
  return ReadAll(STDIN_FILENO, "standard input", max_bytes);
}

absl::StatusOr<FileLock> FileLock::Acquire(const std::string& path) {
  SPVFIT_ASSIGN_OR_RETURN(const fs::path target, RealPath(path));
  Descriptor directory(open(target.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!directory.is_open()) return CannotWrite(path);
  if (flock(directory.number(), LOCK_EX) != 0) return SystemError(errno, "cannot lock ", path);
  return FileLock(std::move(directory));
}

}  // namespace spvfit
