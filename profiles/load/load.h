#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "profiles/import/dump.h"
#include "profiles/model/profile.h"
#include "support/files/file_system.h"
#include "support/text/errors.h"

namespace spvfit {

// Loads a built-in profile by name, or else a file: YAML, or a dump that another tool wrote.
// FILE#NAME picks one of several in a dump. A relative path starts from `directory`. `kind`
// overrides what a Vulkan dump is taken for.
absl::StatusOr<Profile> LoadProfile(const std::string& reference, const std::string& directory = "",
                                    std::optional<DumpKind> kind = std::nullopt,
                                    const FileSystem& files = Disk());

// Reads YAML as if it were the content of `file`.
absl::StatusOr<Profile> ParseProfile(std::string_view yaml, const std::string& file,
                                     const FileSystem& files = Disk());

}  // namespace spvfit
