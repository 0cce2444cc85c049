// Runs SPIRV-Tools' validator, and sets aside the faults that spvfit's own rules name.

#pragma once

#include <optional>
#include <vector>

#include "analyzer/spirv_tools/spirv_tools.h"
#include "rules/edit/rewritten.h"
#include "rules/needs/validity.h"
#include "rules/solve/analysis.h"

namespace spvfit {

// Fills in Validity::universal and, for a shader if asked, Validity::vulkan.
Validity ValidateModule(const Analysis& analysis, bool for_vulkan);

// The options under which a module meets the rules of SPIR-V itself. With no API, SPIRV-Tools
// fixes the layout of a block behind a physical pointer, which Vulkan's features relax.
inline ValidationOptions SpirvRules(bool for_vulkan) { return {.scalar_block_layout = for_vulkan}; }

// The validator's fault in the module with `added` declared, placed in the module itself.
std::optional<Fault> FindFault(const Module& module, const Names& added,
                               const ValidationOptions& options);
std::optional<Fault> FindFault(const Module& module, const Rewritten& copy,
                               ValidationOptions options);

// The validator stops at its first fault. This sets each faulty function aside and asks again, a
// bounded number of times, and gives the faults in the module's order.
std::vector<Fault> WithLaterFaults(const Module& module, const Names& added,
                                   const ValidationOptions& options, Fault first);

}  // namespace spvfit
