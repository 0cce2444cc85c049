// The tables of `profile`.
#pragma once

#include <span>
#include <string>

#include "profiles/fleet/find.h"
#include "profiles/model/profile.h"
#include "profiles/model/target.h"

namespace spvfit {

// Names and descriptions, sorted by name.
std::string ProfileListText(std::span<const Profile> profiles);

// A line for each device, which starts with the name that --profile takes.
std::string FoundDevicesText(std::span<const FoundDevice> devices);

// What one target offers and the other does not.
std::string DiffText(const Target& left, const Target& right);

}  // namespace spvfit
