// What follows from the kind of pipeline that a stage belongs to: graphics, compute or ray tracing.
#pragma once

#include <string>
#include <string_view>

#include "analyzer/grammar/grammar.h"

namespace spvfit {

bool IsRayTracing(spv::ExecutionModel model);

// The VUID of a rule that each kind of pipeline has under one name, such as "layout-07990".
std::string PipelineVuid(spv::ExecutionModel model, std::string_view rule);
// That of the rule on maxPerStageResources.
std::string ResourcesVuid(spv::ExecutionModel model);

}  // namespace spvfit
