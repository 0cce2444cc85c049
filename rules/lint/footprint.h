// All that a target must offer a module, by name and free of ids: what a lock file records.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <utility>

#include "rules/extract/specialization.h"
#include "rules/solve/analysis.h"
#include "rules/validate/validation.h"

namespace spvfit {

struct Footprint {
  enum Kind : uint8_t { kVersion, kCapability, kExtension, kFeature, kLimit };

  struct Item {
    // The minor version, or a limit's amount; one for the other kinds.
    int64_t amount = 1;
    // Null in a footprint that was read from a file.
    Instruction site;
  };

  // Features are those that no capability signals. Limits are the most that any entry point or
  // variant asks.
  std::map<std::pair<Kind, std::string>, Item> items;
};

// `validation` must be one for Vulkan, unless the module is a kernel.
Footprint MeasureFootprint(const Analysis& analysis, const Validation& validation,
                           std::span<const Variant> variants);

}  // namespace spvfit
