#pragma once

#include <span>

#include "rules/needs/module_needs.h"
#include "rules/solve/analysis.h"

namespace spvfit {

// Only the values of `variants` are read.
LinkGraph LinkGraphOf(const Analysis& analysis, std::span<const VariantNeeds> variants);

}  // namespace spvfit
