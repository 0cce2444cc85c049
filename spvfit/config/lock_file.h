// The lock file: each module's footprint, sorted and one item to a line, so that it diffs well.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "rules/lint/footprint.h"
#include "support/text/errors.h"

namespace spvfit {

inline constexpr int kLockFormat = 1;
inline constexpr size_t kMaxLockBytes = size_t{256} << 20;

// By path from the lock file's directory.
using Lock = std::map<std::string, Footprint, std::less<>>;

// The key, in a lock file, of a path from the working directory.
std::string LockKey(const std::string& lock_file, const std::string& path);

absl::StatusOr<Lock> ParseLock(std::string_view yaml, const std::string& file);

// One module's part of the file.
std::string LockEntry(const std::string& path, const Footprint& footprint);
// The whole file, from entries by path.
std::string LockText(const std::map<std::string, std::string>& entries);

}  // namespace spvfit
