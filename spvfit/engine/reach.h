#pragma once

#include <optional>
#include <string>
#include <vector>

#include "spvfit/engine/engine.h"
#include "spvfit/results/reach.h"

namespace spvfit {

struct ReachRequest {
  Selection selection;
  // Built-in names or folders. If there are none: every built-in fleet, and any other with a gate.
  std::vector<std::string> fleets;
  // A CSV file.
  std::optional<std::string> weights;
  // Each is "N" for every fleet, or "FLEET=N", in per cent. They override the configuration.
  std::vector<std::string> least_shares;
  // Leave out the fleets that have no least share.
  bool only_gated = false;
  // As in CheckRequest.
  std::vector<std::string> outputs;
};

}  // namespace spvfit
