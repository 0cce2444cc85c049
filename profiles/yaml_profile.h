#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "profiles/profile.h"
#include "support/status.h"

namespace spvfit {

using ParentLoader = std::function<StatusOr<Profile>(const std::string& reference)>;

// A fault in the text is kInvalid, with the file and the line in its message.
StatusOr<Profile> ReadYamlProfile(std::string_view yaml, const std::string& file,
                                  const ParentLoader& load_parent);

}  // namespace spvfit
