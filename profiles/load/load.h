#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "profiles/import/dump.h"
#include "profiles/model/profile.h"
#include "support/files/file_system.h"
#include "support/text/errors.h"

namespace spvfit {

// Loads a built-in profile by name, or else a file (YAML, or a dump that another tool wrote), or
// else a device of a built-in fleet. FILE#NAME picks one of several in a dump. A relative path
// starts from `directory`. `kind` overrides what a Vulkan dump is taken for.
absl::StatusOr<Profile> LoadProfile(const std::string& reference, const std::string& directory = "",
                                    std::optional<DumpKind> kind = std::nullopt,
                                    const FileSystem& files = Disk());

struct LoadedDevice {
  Profile profile;
  DumpOrigin origin;
};

// Loads a file as LoadProfile does, even if it is named like a built-in profile.
absl::StatusOr<LoadedDevice> LoadDeviceFile(const std::string& path,
                                            const FileSystem& files = Disk());

// Reads YAML as if it were the content of `file`.
absl::StatusOr<Profile> ParseProfile(std::string_view yaml, const std::string& file,
                                     const FileSystem& files = Disk());

}  // namespace spvfit
