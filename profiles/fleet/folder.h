#pragma once

#include <cstddef>
#include <string>

#include "profiles/fleet/fleet.h"
#include "profiles/model/profile.h"
#include "support/bytes/digest.h"
#include "support/files/file_system.h"
#include "support/text/errors.h"

namespace spvfit {

// Reads each file under a folder as a device, in the order of their paths. Hidden folders, such as
// .git, are passed over.
absl::StatusOr<Fleet> LoadFleetFolder(const std::string& folder, const FileSystem& files,
                                      size_t jobs);

// A profile without the names and numbers that identify its device, on which no verdict depends.
Profile Anonymous(Profile profile);
// The same for profiles that differ only in those.
Digest DigestOfOffers(const Profile& profile);

}  // namespace spvfit
