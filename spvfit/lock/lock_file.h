// The lock file: each module's needs, sorted and one item to a line, so that it diffs well.

#pragma once

#include <map>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "rules/needs/lock_entry.h"

namespace spvfit {

inline constexpr size_t kMaxLockBytes = size_t{256} << 20;

// By path from the lock file's directory.
using Lock = std::map<std::string, LockEntry, std::less<>>;

// The key, in a lock file, of a path from the working directory.
std::string LockKey(const std::string& lock_file, const std::string& path);

absl::StatusOr<Lock> ParseLock(std::string_view yaml, const std::string& file);

std::string LockText(const Lock& lock);

}  // namespace spvfit
