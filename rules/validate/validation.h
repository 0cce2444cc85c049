// Runs SPIRV-Tools' validator, and sets aside its complaints about causes that we name ourselves.
#pragma once

#include <optional>
#include <string>

#include "analyzer/spirv_tools/spirv_tools.h"
#include "profiles/vulkan/registry.h"
#include "rules/solve/analysis.h"

namespace spvfit {

struct Breach {
  std::string message;
  // Null if the validator named no instruction.
  Instruction site;
};

// A rule of Vulkan's validation that the module breaks, but that some devices lift.
struct LiftedRule {
  std::vector<vk::Condition> any_of;
  std::string_view what;
  Breach breach;
};

struct VulkanValidation {
  // What no feature or version would allow.
  std::optional<Breach> breach;
  std::vector<LiftedRule> lifted;
};

struct Validation {
  // The first breach that is not a missing declaration or the wrong version.
  std::optional<Breach> breach;
  // Missing declarations that compilers often omit, but without which this module is invalid.
  Names enforced;
  // Likewise for a version below an extension's minimum.
  bool version_enforced = false;
  bool crashed = false;
  VulkanValidation vulkan;
};

Validation ValidateModule(const Analysis& analysis, bool for_vulkan);

// The validator's complaint about the module with `added` declared, placed in the module itself.
std::optional<Breach> FindBreach(const Module& module, const Names& added,
                                 ValidationOptions options = {});

}  // namespace spvfit
