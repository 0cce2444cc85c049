// What the passes that measure sizes and counts share.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "rules/measure/pass.h"
#include "rules/measure/pipeline_kinds.h"

namespace spvfit {

// Adds a need unless it is for nothing. Of several for one limit, the first of the greatest stays.
void AddLimit(DeviceNeeds& needs, LimitNeed need);

Amount SumOf(std::span<const Term> terms);
// The variable with the greatest share; no site if there are none.
Site LargestOf(std::span<const Term> terms);

// The amount in a constant operand. An unfoldable one could be anything.
Amount AmountOf(const Stage& stage, Id constant);
// The literal of an execution mode; zero if the mode is null.
inline Amount LiteralOf(Instruction mode) { return mode.arg(2); }

// Whether the stage is a compute, task or mesh shader.
bool HasWorkgroups(const Stage& stage);

inline bool TracesRays(const Stage& stage) { return IsRayTracing(stage.model()); }

// The first instruction by which the stage loads, stores or points into an output; null if none.
Instruction FirstAccessToOutput(const Stage& stage, spv::BuiltIn built_in);
// Its decoration, if the stage declares the built-in.
Instruction DeclarationOf(const Stage& stage, spv::BuiltIn built_in);

// Such a stage has no pipeline layout, and so none of a layout's limits (VK_EXT_descriptor_heap).
bool UsesDescriptorHeap(const Stage& stage);

// What Vulkan 1.0 requires of a limit that every device has.
int64_t LeastOfAnyDevice(vk::Property limit);

}  // namespace spvfit
