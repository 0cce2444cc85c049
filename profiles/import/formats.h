#pragma once

#include <string_view>

#include "profiles/import/dump.h"

namespace spvfit {

using Importer = absl::StatusOr<Profile> (*)(const Dump& dump);

// Tells a dump's format from its content, even if it is cut short. Null for any other text, such
// as an ordinary profile that is written in JSON.
Importer ImporterFor(std::string_view text);

}  // namespace spvfit
