// The parts of the reports of `enable`.
#pragma once

#include <cstdint>
#include <ostream>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "spvfit/results/results.h"
#include "support/json/writer.h"

namespace spvfit {

std::string EnableText(const EnableRun& run);
// A header for C99 and C++.
std::string EnableC(const EnableRun& run);
void WriteEnableJson(const EnableRun& run, std::ostream& out);
// A Vulkan Profiles file.
void WriteEnableProfile(const EnableRun& run, std::ostream& out);

// An error for each of the plan's conflicts.
std::string ConflictsText(const EnableRun& run);

// "3 modules on Vulkan 1.1", and how many are left out.
std::string ScopeOf(const EnableRun& run);
// "the optional tier rayQuery".
std::string TitleOf(const TierPlan& tier);
// A distinct name for each, of lower-case letters, digits and underscores.
std::vector<std::string> IdentifiersOf(std::span<const TierPlan> tiers);
std::vector<std::string_view> PathsOf(const EnableRun& run, const DevicePlan::Askers& modules);
// "a.spv, b.spv, c.spv and 5 more", Printable.
std::string SomeOf(const EnableRun& run, const DevicePlan::Askers& modules);

// The member as C spells it, with its axis.
std::string MemberOf(const DevicePlan::Property& need);
// Vulkan's names for the bits of a mask, or for an enumerator; none for the other types.
std::vector<std::string_view> NamesOfValue(vk::Property property, int64_t value);
// As a boolean, a number, an enumerator or a list of bits, as the property's type asks.
void WriteValue(JsonWriter& json, vk::Property property, int64_t value);

}  // namespace spvfit
