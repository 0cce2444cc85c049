#pragma once

#include <optional>
#include <vector>

#include "rules/measure/pass.h"

namespace spvfit {

// The needs of the part of a kernel module that no entry point reaches. With `used_exports`, only
// those of the module's declarations and of what these exports reach.
DeviceNeeds MeasureLibrary(const Specialized& specialized,
                           const std::optional<std::vector<EntryPoint>>& used_exports);

// The size of each variable in local memory; none for a shader.
std::vector<Term> LocalVariablesOf(const Analysis& analysis, const Specialization& values);

}  // namespace spvfit
