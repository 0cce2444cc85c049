// Works out what the stages of a pipeline need together, beyond what each needs alone.

#pragma once

#include <cstddef>
#include <span>

#include "rules/needs/module_needs.h"

namespace spvfit {

struct PipelineStage {
  // Extracted with ExtractOptions::stages.
  const ModuleNeeds* needs = nullptr;
  // A position in needs->entry_points.
  size_t entry_point = 0;
};

// The result has the shape of a module's needs, so whatever reads those can read it: one nameless
// entry point, and a variant for each choice of the stages' variants that agree. A site's `member`
// is a position in `stages`, which may be in any order.
ModuleNeeds PipelineNeeds(std::span<const PipelineStage> stages);

}  // namespace spvfit
