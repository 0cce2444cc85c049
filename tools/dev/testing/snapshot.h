#pragma once

#include <string>
#include <string_view>

namespace spvfit {

// Expects the file at `path`, from the workspace's root, to hold exactly `actual`.
// `./dev snapshots` rewrites it instead; review the difference before committing.
void ExpectSnapshot(const std::string& path, std::string_view actual);

}  // namespace spvfit
