// File descriptors, which Windows' C runtime has too. They are for this folder's use only.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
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

inline constexpr int kStandardInput = 0;
inline constexpr int kStandardOutput = 1;
inline constexpr int kStandardError = 2;

// `name` is what an error calls the file.
absl::StatusOr<std::string> ReadAll(int descriptor, std::string_view name, size_t max_bytes);
absl::Status WriteAll(int descriptor, std::string_view name, std::string_view bytes);

// Fills `bytes`, unless the file ends first. Gives the count, which is negative on failure.
int64_t ReadFully(int descriptor, std::span<char> bytes);

// The nearest errno value.
inline int ErrnoOf(std::error_code error) { return error.default_error_condition().value(); }

// Each system has its own code for the rest. A call that fails sets errno.

enum class OpenMode : uint8_t { kRead, kWrite, kCreateNew };
Descriptor OpenFile(const std::string& path, OpenMode mode);

// A nameless file, through which processes pass bytes without waiting for each other.
Descriptor MakeMemoryFile();

int64_t ReadSome(int descriptor, std::span<char> bytes);
int64_t WriteSome(int descriptor, std::string_view bytes);
bool SeekTo(int descriptor, uint64_t offset);
bool FlushToDisk(int descriptor);

// Zero unless it is a regular file.
uint64_t SizeOfOpenFile(int descriptor);

// What tells a file from every other; empty if there is no such file.
using FileIdentity = std::optional<std::pair<uint64_t, uint64_t>>;
FileIdentity IdentityOf(int descriptor);
FileIdentity IdentityOf(const std::string& path);

struct Pipe {
  Descriptor reader;
  Descriptor writer;
};

// Neither end takes the place of a standard stream that is closed.
absl::StatusOr<Pipe> MakePipe();
// Fails, and raises no signal, if the reader is gone.
int64_t WriteToPipe(int writer, std::string_view bytes);
bool IsWriterGone(int reader);

}  // namespace spvfit
