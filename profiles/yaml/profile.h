#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "profiles/model/profile.h"
#include "support/text/errors.h"

namespace spvfit {

using ParentLoader = std::function<absl::StatusOr<Profile>(const std::string& reference)>;

// A fault in the text is kInvalid, with the file and the line in its message.
absl::StatusOr<Profile> ReadYamlProfile(std::string_view yaml, const std::string& file,
                                        const ParentLoader& load_parent);

}  // namespace spvfit
