// Matches the values that a user gives specialization constants with a module's own constants.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/query/constants.h"
#include "support/text/errors.h"

namespace spvfit {

inline constexpr size_t kMaxVariants = 4096;

struct SpecSetting {
  // A SpecId, or a constant's name.
  std::string key;
  std::vector<std::string> values;
  // It gives way to an earlier setting of the same constant that has another rank. Two of one rank
  // are an error.
  int rank = 0;
};

// Reads "KEY=VALUE" or "KEY=VALUE,VALUE...".
absl::StatusOr<SpecSetting> ParseSpecSetting(std::string_view text);

// One choice of a value for each setting that the module has a constant for.
struct Variant {
  // Such as "TILE=64 3=1"; empty when every constant has its default.
  std::string label;
  Specialization values;
};

struct Variants {
  // At least one.
  std::vector<Variant> all;
  // The positions of the settings that name a constant of the module, and of the numeric ids that
  // have the rank of one that does.
  std::vector<size_t> matched;
};

// Fails if a value does not suit its constant's type, or there are too many variants.
absl::StatusOr<Variants> ExpandVariants(const Module& module,
                                        std::span<const SpecSetting> settings);

}  // namespace spvfit
