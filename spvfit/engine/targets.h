#pragma once

#include <span>
#include <string>
#include <vector>

#include "profiles/model/target.h"
#include "support/files/file_system.h"
#include "support/text/errors.h"

namespace spvfit {

// Loads a run's profiles, each once. Verdicts are reported by name, so different profiles that have
// one name, as dumps of one GPU do, are named by their references instead.
absl::StatusOr<std::vector<Target>> LoadNamedTargets(std::span<const std::string> references,
                                                     const std::string& directory,
                                                     const FileSystem& files);

}  // namespace spvfit
