#pragma once

// The chain from something that a module needs to the instruction, function and entry point behind
// it.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "analyzer/values/location.h"
#include "rules/needs/module_needs.h"

namespace spvfit {

struct Why {
  // From the name to the instruction, such as "capability Int64 needs shaderInt64".
  std::vector<std::string> steps;
  Site site;
  // Becomes further steps when the chain is described.
  Derivation derivation;
  // The position of the variant that has the need.
  size_t variant = 0;
  // The name of the entry points to trace it from; empty for all.
  std::optional<std::string> entry_point;

  // These are filled in when the chain is described.
  Location location;
  // For each entry point that reaches the instruction: its name, then the functions that lead
  // there.
  std::vector<std::vector<std::string>> paths;
};

// The usual spelling of a capability, an extension, a feature, a property, a format or "version".
// Fails with the nearest name.
absl::StatusOr<std::string> ResolveWhyName(std::string_view name);

// Nothing, if the module does not need it.
std::vector<Why> ExplainNeed(const ModuleNeeds& needs, std::string_view name);

}  // namespace spvfit
