// Traces a needed name back to the instruction that needs it.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "rules/solve/triple.h"

namespace spvfit {

std::optional<Blame> WhyNeeded(const Module& module, Capability capability,
                               std::span<const SitedNeed> needs);
std::optional<Blame> WhyNeeded(const Module& module, Extension extension,
                               std::span<const SitedNeed> needs, const Triple& triple);

// What sets `triple.version`, and what sets `triple.max_version`.
std::optional<Blame> WhyMinVersion(const Module& module, std::span<const SitedNeed> needs,
                                   const Triple& triple);
std::optional<Blame> WhyMaxVersion(const Module& module, std::span<const SitedNeed> needs,
                                   const Triple& triple);

}  // namespace spvfit
