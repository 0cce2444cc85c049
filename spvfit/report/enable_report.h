// The reports of `enable`.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/enable/plan.h"
#include "spvfit/report/format.h"

namespace spvfit {

struct EnableReport {
  DevicePlan plan;
  // Of the modules that the plan is for, by position.
  std::vector<std::string_view> paths;
  // How many others it could not count.
  size_t left_out = 0;

  // "3 modules on Vulkan 1.1", and how many are left out.
  std::string Scope() const;
  // "a.spv, b.spv, c.spv and 5 more".
  std::string Some(const DevicePlan::Askers& modules) const;
};

std::string EnableText(const EnableReport& report);
// The outcomes' pieces at `piece` are from EnableModuleJson().
Rope EnableJson(const EnableReport& report, std::span<const Outcome> outcomes, size_t piece);
std::string EnableModuleJson(const ReportContext& context, std::string_view path,
                             const Findings& findings);
// A header for C99 and C++.
std::string EnableC(const EnableReport& report);
// A Vulkan Profiles file.
std::string EnableProfile(const EnableReport& report);

// An error for each of the plan's conflicts.
std::string ConflictsText(const EnableReport& report);

// The member as C spells it, with its axis.
std::string MemberOf(const DevicePlan::Property& need);
// Vulkan's names for the bits of a mask, or for an enumerator; none for the other types.
std::vector<std::string_view> NamesOfValue(vk::Property property, int64_t value);

}  // namespace spvfit
