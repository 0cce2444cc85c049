#pragma once

#include <string>

#include "profiles/profile.h"
#include "profiles/target.h"

namespace spvfit {

// What the profile states. It reads back as an equal profile, provided that its text is UTF-8.
std::string ToYaml(const Profile& profile);

// Also states every limit in force and every mandatory feature. It reads back as a profile that
// offers the same.
std::string ToFullYaml(const Target& target);

}  // namespace spvfit
