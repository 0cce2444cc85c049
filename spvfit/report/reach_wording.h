// What the reports of `reach` say alike. All of the text is Printable.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "spvfit/results/reach.h"

namespace spvfit {

// "71 %", rounded down; "<1 %" for a little.
std::string ShareText(const Tally& tally);

// "runs on 1,640 of 2,300 known models (71 %); 9 unknown".
std::string Headline(const FleetReach& reach);
// "71.3 % is below the least share, 90 %"; empty if the fleet has no gate.
std::string GateText(const FleetReach& reach);
// What the fleet is and is not.
std::string AboutText(const FleetReach& reach);
// Whose data it is; empty for a folder.
std::string CreditText(const FleetReach& reach);

// "1.3" for a version, and a limit with its sign.
std::string AmountText(const Cause& cause, int64_t amount);
// "maxBoundDescriptorSets 5 -> 4", "without Int64 (shaderInt64)".
std::string ChangeText(const ReachChange& change);
// "terrain.vert:31", "12 modules, such as post/blit.frag".
std::string CulpritsText(const RunResult& run, const ReachChange& change);
// "maxBoundDescriptorSets is 4, not 5", "no Int64 (shaderInt64)".
std::string ReasonText(const Reason& reason, bool is_sure);

}  // namespace spvfit
