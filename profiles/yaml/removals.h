#pragma once

#include <span>

#include "profiles/model/profile.h"
#include "support/yaml/reader.h"

namespace spvfit {

// Takes the items of `remove`, other than limits and formats, from a profile that is otherwise
// complete. An item that the profile would still offer is a fault.
void ApplyRemovals(YamlReader& yaml, std::span<const YamlReader::Value> items, Profile& profile);

}  // namespace spvfit
