#include "support/os/output.h"

#include <cerrno>
#include <filesystem>
#include <optional>
#include <random>
#include <streambuf>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/str_cat.h"
#include "support/os/files.h"
#include "support/os/native_path.h"
#include "support/os/safe_writing.h"

namespace spvfit {
namespace {

namespace fs = std::filesystem;
using Writer = absl::FunctionRef<void(std::ostream&)>;

constexpr fs::perms kAnyoneMayWrite =
    fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;

absl::Status CannotWrite(std::string_view name, int error = errno) {
  return SystemError(error, "cannot write ", name);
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
  const FileIdentity named = IdentityOf(path);
  return named && named == IdentityOf(descriptor);
}

absl::Status Replace(const std::string& path, Writer write, std::optional<fs::perms> mode) {
  SPVFIT_ASSIGN_OR_RETURN(const std::string target, RealPath(path));
  std::random_device random;
  const fs::path temporary =
      NativePath(target).replace_filename(absl::StrCat(".spvfit-", random(), random(), ".tmp"));
  // An interrupt waits until the temporary file has been renamed or removed.
  return WithoutInterrupts([&] {
    Descriptor file = OpenFile(PathText(temporary), OpenMode::kCreateNew);
    if (!file.is_open()) return CannotWrite(path);
    std::error_code error;
    // Windows neither removes nor renames a file that is open.
    absl::Cleanup remover = [&] {
      file = {};
      fs::remove(temporary, error);
    };
    if (mode) fs::permissions(temporary, *mode, error);
    if (error) return CannotWrite(path, ErrnoOf(error));
    SPVFIT_RETURN_IF_ERROR(WriteTo(file.number(), path, write));
    // Without the flush, a power cut could leave the new name on an empty file.
    if (!FlushToDisk(file.number())) return CannotWrite(path);
    file = {};
    fs::rename(temporary, NativePath(target), error);
    if (error) return CannotWrite(path, ErrnoOf(error));
    std::move(remover).Cancel();
    return absl::OkStatus();
  });
}

}  // namespace

absl::Status WriteAtomically(const std::string& path, Writer write, const std::string& mode_from) {
  // Replacing the file that a stream is redirected to would lose all else that it holds.
  if (IsStandardOutput(path)) return WriteTo(kStandardOutput, "to standard output", write);
  if (IsOpenAs(path, kStandardError)) return WriteTo(kStandardError, path, write);
  std::error_code error;
  const fs::file_status old = fs::status(NativePath(path), error);
  if (!fs::exists(old)) {
    if (!NativePath(path).has_filename()) return CannotWrite(path, ErrnoOf(error));
    const fs::file_status model = fs::status(NativePath(mode_from), error);
    if (!fs::is_regular_file(model)) return Replace(path, write, std::nullopt);
    return Replace(path, write, model.permissions() | fs::perms::owner_write);
  }
  // A device or a pipe is written to, never replaced.
  if (!fs::is_regular_file(old))
    return WriteTo(OpenFile(path, OpenMode::kWrite).number(), path, write);
  // A rename needs no leave from the file, and root needs none at all.
  if ((old.permissions() & kAnyoneMayWrite) == fs::perms::none)
    return Failed("cannot write ", path, ": the file is read-only");
  if (!MayWrite(path)) return CannotWrite(path);
  return Replace(path, write, old.permissions());
}

bool IsStandardOutput(const std::string& path) {
  return path == "-" || (path != "/dev/null" && IsOpenAs(path, kStandardOutput));
}

absl::Status WriteToStandardError(std::string_view text) {
  return WriteAll(kStandardError, "to standard error", text);
}

absl::StatusOr<std::string> ReadStandardInput(size_t max_bytes) {
  return ReadAll(kStandardInput, "standard input", max_bytes);
}

absl::StatusOr<FileLock> FileLock::Acquire(const std::string& path) {
  SPVFIT_ASSIGN_OR_RETURN(const std::string target, RealPath(path));
  Descriptor directory = LockDirectory(PathText(NativePath(target).parent_path()));
  if (!directory.is_open()) return CannotWrite(path);
  return FileLock(std::move(directory));
}

}  // namespace spvfit
