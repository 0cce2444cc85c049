// What the rules about declarations share.

#pragma once

#include <string>
#include <string_view>

#include "rules/findings/rule.h"

namespace spvfit {

// Reports a needed name that is not declared. `noun` is "capability" or "extension".
void AddMissing(const ModuleFacts& facts, std::string_view noun, const Names& name, Reporter& out);

// A finding about a declaration that `spvfit fix` would remove.
Finding Removable(const ModuleNeeds& needs, std::string_view name, std::string message);

// The needed capabilities that an unneeded one was declared in place of.
CapabilitySet NarrowerThan(const ModuleNeeds& needs, Capability unneeded);

}  // namespace spvfit
