// Turns what is known of a fleet's targets into counts of its devices.

#pragma once

#include <span>
#include <vector>

#include "spvfit/results/reach.h"

namespace spvfit {

// By target.
std::vector<double> WeightsOf(const Fleet& fleet, size_t target_count);

// `verdicts` is by target. A device whose verdict is kNotUsed is not counted.
Tally TallyOf(const Fleet& fleet, std::span<const Verdict> verdicts);

// The weightiest first.
std::vector<NamedTally> TallyByVendor(const Fleet& fleet, std::span<const Verdict> verdicts);

// Each barrier, for the targets that it helps to keep out: an alternative that fails is no reason
// where another fits. Those of one cause and one allowed amount are one reason.
std::vector<Reason> ReasonsOf(const Survey& survey);

}  // namespace spvfit
