// Runs SPIRV-Tools' validator, and sets aside the faults that spvfit's own rules name.

#pragma once

#include <optional>

#include "analyzer/spirv_tools/spirv_tools.h"
#include "rules/needs/validity.h"
#include "rules/solve/analysis.h"

namespace spvfit {

// Fills in Validity::universal and, for a shader if asked, Validity::vulkan.
Validity ValidateModule(const Analysis& analysis, bool for_vulkan);

// The options under which a module meets the rules of SPIR-V itself. With no API, SPIRV-Tools
// fixes the layout of a block behind a physical pointer, which Vulkan's features relax.
inline ValidationOptions SpirvRules(bool for_vulkan) { return {.scalar_block_layout = for_vulkan}; }

// The validator's fault in the module with `added` declared, placed in the module itself.
std::optional<Fault> FindFault(const Module& module, const Names& added, ValidationOptions options);

}  // namespace spvfit
