// Reads a module's declarations.

#pragma once

#include <vector>

#include "analyzer/module/module.h"
#include "rules/needs/declarations.h"

namespace spvfit {

Declared DeclaredBy(const Module& module);

// Capabilities first, each kind in the module's order.
std::vector<Declaration> DeclarationsOf(const Module& module);

// What an OpCapability or OpExtension declares; nothing if the name is unknown to spvfit.
Names NamesIn(Instruction declaration);

}  // namespace spvfit
