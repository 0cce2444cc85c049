#pragma once

#include "profiles/import/dump.h"

namespace spvfit {

// Imports one device of what `clinfo --json` prints.
absl::StatusOr<Profile> ImportClinfo(const Dump& dump);

}  // namespace spvfit
