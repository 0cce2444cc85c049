#pragma once

#include <optional>

#include "analyzer/module/module.h"
#include "rules/needs/module_needs.h"

namespace spvfit {

// Less the graph.
Symbols SymbolsOf(const Module& module, const std::optional<LinkedPart>& link);

}  // namespace spvfit
