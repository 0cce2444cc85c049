#pragma once

#include "analyzer/module/module.h"
#include "rules/needs/module_needs.h"

namespace spvfit {

Symbols SymbolsOf(const Module& module);

}  // namespace spvfit
