#include "support/os/descriptor.h"

#include <algorithm>
#include <cerrno>

#include "support/os/files.h"

namespace spvfit {

absl::StatusOr<std::string> ReadAll(int descriptor, std::string_view name, size_t max_bytes) {
  const uint64_t expected = SizeOfOpenFile(descriptor);
  if (expected > max_bytes) return TooLarge(name, max_bytes);
  // One byte spare, so that the read which finds the end needs no growth.
  std::string bytes(expected + 1, '\0');
  for (size_t size = 0; size <= max_bytes;) {
    if (size == bytes.size()) bytes.resize(std::min(2 * size, max_bytes) + 1);
    const int64_t count = ReadSome(descriptor, std::span(bytes).subspan(size));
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
    const int64_t count = WriteSome(descriptor, bytes);
    if (count < 0) return SystemError(errno, "cannot write ", name);
    bytes.remove_prefix(count);
  }
  return {};
}

int64_t ReadFully(int descriptor, std::span<char> bytes) {
  size_t size = 0;
  while (size < bytes.size()) {
    const int64_t count = ReadSome(descriptor, bytes.subspan(size));
    if (count < 0) return count;
    if (count == 0) break;
    size += count;
  }
  return static_cast<int64_t>(size);
}

}  // namespace spvfit
