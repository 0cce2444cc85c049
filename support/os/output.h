// Writes files, and reads and writes the standard streams.
#pragma once

#include <cstddef>
#include <ostream>
#include <string>
#include <string_view>
#include <utility>

#include "absl/functional/function_ref.h"
#include "support/os/descriptor.h"
#include "support/text/errors.h"

namespace spvfit {

// Replaces a file, all at once or not at all, with what `write` writes; "-" is standard output. The
// file keeps its mode and any symbolic link to it, and is refused if it is read-only. A new file
// takes the mode of `mode_from`, if that exists, but is always writable.
absl::Status WriteAtomically(const std::string& path, absl::FunctionRef<void(std::ostream&)> write,
                             const std::string& mode_from = "");

// "-", or a path such as /dev/stdout.
bool IsStandardOutput(const std::string& path);

absl::Status WriteToStandardError(std::string_view text);
absl::StatusOr<std::string> ReadStandardInput(size_t max_bytes);

// Makes processes that read a file and then replace it take turns. The lock is on the file's
// directory, which outlasts each replacement, so a process must hold only one at a time.
class FileLock {
 public:
  // Waits for its turn. The file need not exist.
  static absl::StatusOr<FileLock> Acquire(const std::string& path);

 private:
  explicit FileLock(Descriptor directory) : directory_(std::move(directory)) {}

  Descriptor directory_;
};

}  // namespace spvfit
