#pragma once

#include <string_view>

#include "rules/needs/device_needs.h"

namespace spvfit {

inline constexpr std::string_view kTessellatedPointsVuid =
    "VUID-VkGraphicsPipelineCreateInfo-TessellationEvaluation-07723";

// That of a stage which emits points and never writes their size.
FeatureNeed UnsizedPointsNeed(spv::ExecutionModel model, Site site);

}  // namespace spvfit
