// The reports of `needs`.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/lint/finding.h"
#include "rules/solve/analysis.h"
#include "rules/views/usage.h"
#include "rules/views/why.h"
#include "spvfit/report/outcome.h"

namespace spvfit {

struct NeedsReport {
  std::string_view path;
  Findings findings;
  // Null for an input that is no module.
  const Analysis* analysis = nullptr;
  // One for each of the analysis's entry points.
  std::vector<Usage> usages;
  bool per_op = false;
  // With --why: the name, and the answer.
  std::string_view why_name;
  std::vector<Why> why;
};

std::string NeedsText(const NeedsReport& report);
// "PATH: TRIPLE"; nothing for an input that is no module.
std::string NeedsLine(const NeedsReport& report);
std::string NeedsJson(const NeedsReport& report);
Rope NeedsJsonDocument(std::span<const Outcome> outcomes);

// In the module's order, duplicates included.
std::vector<std::string> DeclaredCapabilityNames(const Module& module);
std::vector<std::string_view> DeclaredExtensionNames(const Module& module);
std::vector<std::string_view> UndecidedNames(const Analysis& analysis);

}  // namespace spvfit
