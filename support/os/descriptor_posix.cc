#ifndef _WIN32

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <cstdio>

#include "support/os/descriptor.h"

namespace spvfit {
namespace {

// macOS refuses a larger count.
constexpr size_t kMostBytesAtOnce = INT_MAX;

template <typename Call>
int64_t UntilUninterrupted(Call call) {
  while (true) {
    if (const int64_t result = call(); result >= 0 || errno != EINTR) return result;
  }
}

Descriptor CopyAboveStandardStreams(int descriptor) {
  return Descriptor(fcntl(descriptor, F_DUPFD_CLOEXEC, kStandardError + 1));
}

}  // namespace

Descriptor::~Descriptor() {
  if (is_open()) close(number_);
}

Descriptor OpenFile(const std::string& path, OpenMode mode) {
  constexpr mode_t kNewFileMode = 0666;
  constexpr std::array kFlags = {O_RDONLY, O_WRONLY, O_WRONLY | O_CREAT | O_EXCL};
  return Descriptor(
      open(path.c_str(), kFlags[static_cast<size_t>(mode)] | O_CLOEXEC, kNewFileMode));
}

Descriptor MakeMemoryFile() {
#ifdef __linux__
  return Descriptor(memfd_create("spvfit", MFD_CLOEXEC));
#else
  std::FILE* file = std::tmpfile();
  if (file == nullptr) return {};
  Descriptor copy = CopyAboveStandardStreams(fileno(file));
  std::fclose(file);
  return copy;
#endif
}

int64_t ReadSome(int descriptor, std::span<char> bytes) {
  return UntilUninterrupted(
      [&] { return read(descriptor, bytes.data(), std::min(bytes.size(), kMostBytesAtOnce)); });
}

int64_t WriteSome(int descriptor, std::string_view bytes) {
  return UntilUninterrupted(
      [&] { return write(descriptor, bytes.data(), std::min(bytes.size(), kMostBytesAtOnce)); });
}

bool SeekTo(int descriptor, uint64_t offset) {
  return lseek(descriptor, static_cast<off_t>(offset), SEEK_SET) >= 0;
}

bool FlushToDisk(int descriptor) { return fsync(descriptor) == 0; }

uint64_t SizeOfOpenFile(int descriptor) {
  struct stat status{};
  return fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : 0;
}

FileIdentity IdentityOf(int descriptor) {
  struct stat status{};
  if (fstat(descriptor, &status) != 0) return std::nullopt;
  return std::pair(status.st_dev, status.st_ino);
}

FileIdentity IdentityOf(const std::string& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) return std::nullopt;
  return std::pair(status.st_dev, status.st_ino);
}

// A pair of sockets, since only a socket can be written to with no risk of SIGPIPE.
absl::StatusOr<Pipe> MakePipe() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0)
    return SystemError(errno, "cannot make a pipe");
  const Pipe low = {Descriptor(ends[0]), Descriptor(ends[1])};
  Pipe pipe = {CopyAboveStandardStreams(ends[0]), CopyAboveStandardStreams(ends[1])};
  if (!pipe.reader.is_open() || !pipe.writer.is_open())
    return SystemError(errno, "cannot make a pipe");
  return pipe;
}

int64_t WriteToPipe(int writer, std::string_view bytes) {
  return UntilUninterrupted([&] {
    return send(writer, bytes.data(), std::min(bytes.size(), kMostBytesAtOnce), MSG_NOSIGNAL);
  });
}

bool IsWriterGone(int reader) {
  pollfd pipe = {reader, POLLIN};
  return poll(&pipe, 1, 0) > 0 && (pipe.revents & POLLHUP) != 0;
}

}  // namespace spvfit

#endif
