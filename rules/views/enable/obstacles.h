#pragma once

// What keeps a module off every device of a version of Vulkan, so that no plan would help.

#include "profiles/model/target.h"
#include "rules/findings/finding.h"

namespace spvfit {

// A device that has all that can be had at a version of Vulkan, and whose properties are unknown.
Target FullestDevice(int api_minor);

// Of the findings of a check against FullestDevice(), keeps the errors that no value of a property
// would mend, and the notes on how the module was read.
Findings KeepObstacles(Findings findings);

}  // namespace spvfit
