#pragma once

#include "rules/needs/lock_entry.h"
#include "rules/needs/module_needs.h"

namespace spvfit {

// What a lock file would record of a module. Its needs must have every measure and, for a shader,
// Vulkan's validation.
LockEntry LockEntryOf(const ModuleNeeds& needs);

}  // namespace spvfit
