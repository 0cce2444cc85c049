#pragma once

#include "profiles/model/profile.h"

namespace spvfit {

// Drops the features, extensions and properties that do not concern shaders, and the formats that
// go without saying. They are most of a dump, and a built-in profile is parsed in every run that
// names it.
void KeepShaderValues(Profile& profile);

// Drops only the properties that do not concern shaders and are not Booleans, such as the size of
// memory. They tell apart many of a fleet's devices that offer a shader the same.
void KeepShaderLimits(Profile& profile);

}  // namespace spvfit
