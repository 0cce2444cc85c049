// What the rules about declarations share.
#pragma once

#include <optional>
#include <string_view>

#include "rules/lint/rule.h"
#include "rules/solve/blame.h"

namespace spvfit {

// `noun` is "capability" or "extension".
Finding MissingDeclaration(std::string_view noun, std::string_view name,
                           const std::optional<Blame>& reason, bool invalidates);

// The needed capabilities that an unneeded one was declared in place of.
CapabilitySet NarrowerThan(const Analysis& analysis, Capability unneeded);

// The needed names that would not be if debug information were stripped.
Names NeededOnlyForDebugging(const Analysis& analysis);

// For something that a target lacks: says what in the module asks for it, and how to do without.
void AddBlame(const Analysis& analysis, Capability capability, Finding& finding);
void AddBlame(const Analysis& analysis, Extension extension, Finding& finding);

}  // namespace spvfit
