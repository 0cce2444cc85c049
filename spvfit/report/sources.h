// What a run did with the sources that it found.
#pragma once

#include <string>

#include "spvfit/results/results.h"

namespace spvfit {

// Each is whole lines, or nothing if there is nothing to say.

// The targets that spvfit chose.
std::string ChosenTargetsText(const RunResult& run);
// How many sources were passed over, and why.
std::string UncheckedText(const RunResult& run);

inline std::string SourcesText(const RunResult& run) {
  return ChosenTargetsText(run) + UncheckedText(run);
}

}  // namespace spvfit
