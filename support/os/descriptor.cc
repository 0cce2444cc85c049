#include "support/os/descriptor.h"

#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>

#include "support/os/files.h"

namespace spvfit {

Descriptor::~Descriptor() {
  if (is_open()) close(number_);
}

Descriptor MakeMemoryFile() { return Descriptor(memfd_create("spvfit", MFD_CLOEXEC)); }

absl::StatusOr<std::string> ReadAll(int descriptor, std::string_view name, size_t max_bytes) {
  struct stat status{};
  const size_t expected =
      fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : 0;
  if (expected > max_bytes) return TooLarge(name, max_bytes);
  // One byte spare, so that the read which finds the end needs no growth.
  std::string bytes(expected + 1, '\0');
  for (size_t size = 0; size <= max_bytes;) {
    if (size == bytes.size()) bytes.resize(std::min(2 * size, max_bytes) + 1);
    const ssize_t count = read(descriptor, bytes.data() + size, bytes.size() - size);
    if (count < 0) return SystemError(errno, "cannot read ", name);
    if (count == 0) {
      bytes.resize(size);
      return bytes;
    }
    size += count;
  }
  return TooLarge(name, max_bytes);
}

absl::Status WriteAll(int descriptor, std::string_view name, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count < 0) return SystemError(errno, "cannot write ", name);
    bytes.remove_prefix(count);
  }
  return {};
}

void KeepExitStatuses() {
  struct sigaction current = {};
  sigaction(SIGCHLD, nullptr, &current);
  if (current.sa_handler == SIG_IGN) std::signal(SIGCHLD, SIG_DFL);
}

}  // namespace spvfit
