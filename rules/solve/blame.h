// Traces a needed name back to the instruction that needs it.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "rules/solve/triple.h"

namespace spvfit {

struct Blame {
  Instruction site;
  // What has the need, such as "OpDPdxFine" or "capability Int8".
  std::string what;
  // The names that would each meet it.
  std::vector<std::string_view> alternatives;
};

std::optional<Blame> WhyNeeded(Capability capability, std::span<const SitedNeed> needs);
std::optional<Blame> WhyNeeded(Extension extension, std::span<const SitedNeed> needs,
                               const Triple& triple);

// What sets `triple.version`, and what sets `triple.max_version`.
std::optional<Blame> WhyMinVersion(std::span<const SitedNeed> needs, const Triple& triple);
std::optional<Blame> WhyMaxVersion(std::span<const SitedNeed> needs, const Triple& triple);

}  // namespace spvfit
