// Which of a module's capabilities and extensions a target must offer.
#pragma once

#include <vector>

#include "profiles/model/target.h"
#include "rules/solve/analysis.h"

namespace spvfit {

// Beside every declared capability, a target must offer one of each of these lists.
std::vector<AnyOf<Capability>> UndeclaredCapabilityNeeds(const Analysis& analysis, Api api);

ExtensionSet AskedExtensions(const Analysis& analysis, Api api);

}  // namespace spvfit
