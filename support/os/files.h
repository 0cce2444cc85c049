#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "support/text/errors.h"
#include "support/text/rope.h"

namespace spvfit {

// Fails with kOverLimit, having read no further, if there is more than `max_bytes`.
absl::StatusOr<std::string> ReadFile(const std::string& path, size_t max_bytes);
absl::StatusOr<std::string> ReadAll(int descriptor, std::string_view name, size_t max_bytes);

// Fewer bytes if the file ends first.
absl::StatusOr<std::string> ReadRange(const std::string& path, size_t offset, size_t size);

absl::Status WriteAll(int descriptor, std::string_view name, std::string_view bytes);
absl::Status WriteRope(int descriptor, std::string_view name, const Rope& rope);

// "-", or a path such as /dev/stdout.
bool IsStandardOutput(const std::string& path);

// Replaces a file all at once or not at all. It keeps the file's mode and any symbolic link to it;
// a new file takes the mode of `mode_from`, if that exists.
absl::Status WriteAtomically(const std::string& path, const Rope& bytes,
                             const std::string& mode_from = "");

}  // namespace spvfit
