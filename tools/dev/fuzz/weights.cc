// The reader of a table of weights.

#include "profiles/fleet/weights.h"

#include <cmath>
#include <vector>

#include "profiles/fleet/fleet.h"
#include "tools/dev/fuzz/target.h"

namespace spvfit {

void Fuzz(std::string_view input) {
  const auto rows = ParseWeights(input, "installs.csv");
  if (!rows.ok()) return;
  std::vector<Fleet> fleets(1);
  fleets[0].devices = {{.model = "Pixel 8", .gpu = "Mali"}, {.model = "S9+", .gpu = "Mali"}};
  double given = 0;
  for (const WeightRow& row : *rows) given += row.weight;
  double placed = 0;
  for (const WeightRow& row : ApplyWeights(*rows, fleets)) placed += row.weight;
  for (const Device& device : fleets[0].devices) placed += device.weight;
  Require(given > 0 && std::abs(given - placed) <= 1e-6 * (given + 1),
          "all weight goes to a device or is reported");
}

}  // namespace spvfit
