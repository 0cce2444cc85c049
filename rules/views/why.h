// The chain from something that a module needs to the instruction, function and entry point behind
// it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rules/extract/source.h"
#include "rules/extract/specialization.h"
#include "rules/lint/finding.h"
#include "rules/solve/analysis.h"

namespace spvfit {

struct Why {
  // From the name to the instruction, such as "shaderInt64 enables capability Int64".
  std::vector<std::string> steps;
  Location location;
  // For each entry point that reaches the instruction: its name, then the functions that lead
  // there.
  std::vector<std::vector<std::string>> paths;
};

// The usual spelling of a capability, an extension, a feature, a property or "version". Fails with
// the nearest name.
absl::StatusOr<std::string> ResolveWhyName(std::string_view name);

// Nothing, if the module does not need it. Only validation shows a need for a block layout.
std::vector<Why> ExplainNeed(const Source& source, const Analysis& analysis, const Variant& variant,
                             std::string_view name, bool may_validate);

}  // namespace spvfit
