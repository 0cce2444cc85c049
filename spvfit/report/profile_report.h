// The tables of `profile`.
#pragma once

#include <span>
#include <string>

#include "profiles/model/profile.h"
#include "profiles/model/target.h"

namespace spvfit {

// Names and descriptions, sorted by name.
std::string ProfileListText(std::span<const Profile> profiles);

// What one target offers and the other does not.
std::string DiffText(const Target& left, const Target& right);

}  // namespace spvfit
