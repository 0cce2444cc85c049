#pragma once

#include <span>

#include "rules/solve/triple.h"

namespace spvfit {

Comparison Compare(const Module& module, const Declared& declared, std::span<const SitedNeed> needs,
                   const Triple& needed);

}  // namespace spvfit
