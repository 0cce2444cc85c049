#ifdef _WIN32

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <random>

#include "absl/strings/str_cat.h"
#include "support/os/descriptor.h"
#include "support/os/windows_api.h"

namespace spvfit {
namespace {

constexpr int kEveryFile = _O_BINARY | _O_NOINHERIT;

unsigned CountAtOnce(size_t size) { return static_cast<unsigned>(std::min<size_t>(size, INT_MAX)); }

FileIdentity IdentityOfHandle(HANDLE file) {
  BY_HANDLE_FILE_INFORMATION info{};
  if (GetFileType(file) != FILE_TYPE_DISK || !GetFileInformationByHandle(file, &info))
    return std::nullopt;
  return std::pair(info.dwVolumeSerialNumber,
                   uint64_t{info.nFileIndexHigh} << 32 | info.nFileIndexLow);
}

}  // namespace

Descriptor::~Descriptor() {
  if (is_open()) _close(number_);
}

Descriptor OpenFile(const std::string& path, OpenMode mode) {
  constexpr std::array kFlags = {_O_RDONLY, _O_WRONLY, _O_WRONLY | _O_CREAT | _O_EXCL};
  return Descriptor(_wopen(Wide(path).c_str(), kFlags[static_cast<size_t>(mode)] | kEveryFile,
                           _S_IREAD | _S_IWRITE));
}

Descriptor MakeMemoryFile() {
  std::error_code fails_below;
  std::random_device random;
  const std::filesystem::path path = std::filesystem::temp_directory_path(fails_below) /
                                     absl::StrCat("spvfit-", random(), "-", random());
  // Such a file stays in memory if it can, and goes when it is closed.
  return Descriptor(_wopen(
      path.c_str(), _O_RDWR | _O_CREAT | _O_EXCL | _O_TEMPORARY | _O_SHORT_LIVED | kEveryFile,
      _S_IREAD | _S_IWRITE));
}

int64_t ReadSome(int descriptor, std::span<char> bytes) {
  return _read(descriptor, bytes.data(), CountAtOnce(bytes.size()));
}

int64_t WriteSome(int descriptor, std::string_view bytes) {
  return _write(descriptor, bytes.data(), CountAtOnce(bytes.size()));
}

bool SeekTo(int descriptor, uint64_t offset) {
  return _lseeki64(descriptor, static_cast<int64_t>(offset), SEEK_SET) >= 0;
}

bool FlushToDisk(int descriptor) { return _commit(descriptor) == 0; }

uint64_t SizeOfOpenFile(int descriptor) {
  struct _stat64 status{};
  const bool is_file = _fstat64(descriptor, &status) == 0 && (status.st_mode & _S_IFMT) == _S_IFREG;
  return is_file ? status.st_size : 0;
}

FileIdentity IdentityOf(int descriptor) { return IdentityOfHandle(HandleOf(descriptor)); }

FileIdentity IdentityOf(const std::string& path) {
  // The last flag lets a directory be opened.
  HANDLE file =
      CreateFileW(Wide(path).c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                  nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
  if (file == INVALID_HANDLE_VALUE) return std::nullopt;
  const FileIdentity identity = IdentityOfHandle(file);
  CloseHandle(file);
  return identity;
}

absl::StatusOr<Pipe> MakePipe() {
  constexpr unsigned kBufferBytes = 256 << 10;
  std::array<int, 2> ends{};
  if (_pipe(ends.data(), kBufferBytes, kEveryFile) != 0)
    return SystemError(errno, "cannot make a pipe");
  return Pipe{Descriptor(ends[0]), Descriptor(ends[1])};
}

int64_t WriteToPipe(int writer, std::string_view bytes) { return WriteSome(writer, bytes); }

bool IsWriterGone(int reader) {
  return !PeekNamedPipe(HandleOf(reader), nullptr, 0, nullptr, nullptr, nullptr) &&
         GetLastError() == ERROR_BROKEN_PIPE;
}

}  // namespace spvfit

#endif
