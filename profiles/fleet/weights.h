// Makes some devices count for more than others, from a table such as an app store exports.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "profiles/fleet/fleet.h"
#include "support/files/file_system.h"
#include "support/text/errors.h"

namespace spvfit {

inline constexpr size_t kMaxWeightsBytes = size_t{16} << 20;

struct WeightRow {
  // A device's name, model, GPU or source.
  std::string name;
  double weight = 0;
  size_t line = 0;

  friend bool operator==(const WeightRow&, const WeightRow&) = default;
};

// Reads CSV in any common encoding and dialect. `file` is for errors.
absl::StatusOr<std::vector<WeightRow>> ParseWeights(std::string_view bytes, std::string_view file);
absl::StatusOr<std::vector<WeightRow>> LoadWeights(const std::string& file,
                                                   const FileSystem& files = Disk());

// Sets the weight of every device in the fleets, and returns the rows that match no device in any.
// Within a fleet, a row's weight is shared among the devices that it matches. A device in no row
// weighs nothing, so a whole fleet may.
std::vector<WeightRow> ApplyWeights(std::span<const WeightRow> rows, std::span<Fleet> fleets);

}  // namespace spvfit
