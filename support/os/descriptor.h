// POSIX file descriptors, for this folder's use only.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include "support/text/errors.h"

namespace spvfit {

// Owns a file descriptor, which is negative if the call that made it failed.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  int number() const { return number_; }
  bool is_open() const { return number_ >= 0; }

 private:
  int number_ = -1;
};

// A nameless file, through which processes pass bytes without waiting for each other.
Descriptor MakeMemoryFile();

// `name` is what an error calls the file.
absl::StatusOr<std::string> ReadAll(int descriptor, std::string_view name, size_t max_bytes);
absl::Status WriteAll(int descriptor, std::string_view name, std::string_view bytes);

// Call before starting a child. A parent that ignores SIGCHLD passes that on, and the system then
// discards each child's exit status.
void KeepExitStatuses();

}  // namespace spvfit
