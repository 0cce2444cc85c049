// A rule turns what is known of a module, and perhaps a target, into findings.
#pragma once

#include <span>
#include <string_view>

#include "profiles/model/target.h"
#include "rules/extract/source.h"
#include "rules/lint/finding.h"
#include "rules/lint/footprint.h"
#include "rules/measure/pass.h"
#include "rules/solve/analysis.h"
#include "rules/validate/validation.h"

namespace spvfit {

struct ModuleFacts {
  const Source& source;
  const Analysis& analysis;
  const Validation& validation;
  // With a lock file: the module's footprint, and the one recorded for it, which may be null.
  const Footprint* footprint = nullptr;
  const Footprint* locked = nullptr;
};

struct FitFacts {
  const Analysis& analysis;
  const Validation& validation;
  const Specialized& specialized;
  const DeviceNeeds& needs;
  const Target& target;
};

struct Rule {
  std::string_view name;
  Severity severity = Severity::kError;
  // What an error of this rule makes of the verdict: of its target, or with none, of them all.
  Verdict verdict = Verdict::kDoesNotFit;
  // Left out of the report unless it is asked for or decides a verdict.
  bool advice = false;
  std::string_view summary;
  // Paragraphs of Markdown: why it matters, and what to do.
  std::string_view explanation;
  void (*check_module)(const ModuleFacts& facts, Findings& findings) = nullptr;
  void (*check_fit)(const FitFacts& facts, Findings& findings) = nullptr;
  // Runs once for each variant, if there is any target or any value was set.
  void (*check_variant)(const Specialized& specialized, const DeviceNeeds& needs,
                        Findings& findings) = nullptr;
};

namespace rules {
#define SPVFIT_RULE(name) extern const Rule name;
#include "rules/lint/rules.inc"
#undef SPVFIT_RULE
}  // namespace rules

std::span<const Rule* const> AllRules();

// Fails with the nearest name.
absl::StatusOr<const Rule*> FindRule(std::string_view name);

}  // namespace spvfit
