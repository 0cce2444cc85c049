#pragma once

#include <string>

#include "profiles/model/profile.h"
#include "profiles/model/target.h"

namespace spvfit {

// What the profile states. It reads back as an equal profile, provided that its text is UTF-8.
std::string ToYaml(const Profile& profile);

// Also states every limit in force, mandatory feature and required format. It reads back as a
// profile that offers the same.
std::string ToFullYaml(const Target& target);

// One value, as a profile spells it.
std::string ToYaml(vk::Property property, int64_t value);
std::string ToYaml(const CooperativeMatrix& row);
std::string ToYaml(const CooperativeVector& row);

}  // namespace spvfit
