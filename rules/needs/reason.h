// Traces a needed name back to the instruction that needs it.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "rules/needs/triple.h"

namespace spvfit {

struct Reason {
  Instruction site;
  // What has the need, such as "OpDPdxFine" or "capability Int8".
  std::string what;
  // The names that would each meet it.
  std::vector<std::string_view> alternatives;
};

std::optional<Reason> WhyNeeded(Capability capability, std::span<const Demand> demands);
std::optional<Reason> WhyNeeded(Extension extension, std::span<const Demand> demands,
                                const Triple& triple);

// What sets `triple.version`, and what sets `triple.max_version`.
std::optional<Reason> WhyMinVersion(std::span<const Demand> demands, const Triple& triple);
std::optional<Reason> WhyMaxVersion(std::span<const Demand> demands, const Triple& triple);

}  // namespace spvfit
