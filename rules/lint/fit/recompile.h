#pragma once

#include <string>

#include "rules/needs/module_needs.h"

namespace spvfit {

// Such as "recompile for SPIR-V 1.3 (Vulkan 1.1), as with glslang's --target-env vulkan1.1". The
// flag is that of the compiler that made the module, or else of the usual one.
std::string RecompileAdvice(const ModuleNeeds& needs, Version version);

// The extensions that the module would gain if it were recompiled for its lowest version.
ExtensionSet ExtensionsOnceRecompiled(const ModuleNeeds& needs);

}  // namespace spvfit
