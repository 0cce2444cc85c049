#pragma once

#include "rules/measure/pass.h"

namespace spvfit {

// The needs of the part of a kernel module that no entry point reaches. Where an entry point was
// asked for by name, only those of the module's declarations.
DeviceNeeds MeasureLibrary(const Specialized& specialized);

}  // namespace spvfit
