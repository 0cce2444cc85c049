// Checks one module against any number of targets.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "profiles/model/target.h"
#include "rules/extract/source.h"
#include "rules/extract/specialization.h"
#include "rules/lint/finding.h"
#include "rules/lint/rule.h"
#include "rules/solve/analysis.h"

namespace spvfit {

struct CheckOptions {
  // An unknown verdict is then a warning.
  bool allow_unknown = false;
  // Report advice even where it decides no verdict.
  bool advice = false;
  std::span<const Rule* const> named_advice;
  // SPIRV-Tools has crashed on this module, so do not call it again.
  bool validator_crashed = false;
  std::optional<uint32_t> subgroup_size;
  // Compare the module's needs with `locked`, which is null if the lock file lacks the module.
  bool has_lock_file = false;
  const Footprint* locked = nullptr;
};

struct VariantVerdicts {
  std::string label;
  std::vector<Verdict> verdicts;
};

// Its findings refer to the module.
struct CheckResult {
  Findings findings;
  // For each target, the worst over all variants.
  std::vector<Verdict> verdicts;
  // Empty unless there are several.
  std::vector<VariantVerdicts> variants;
};

CheckResult Check(const Source& source, const Analysis& analysis, std::span<const Variant> variants,
                  std::span<const Target> targets, const CheckOptions& options);

// The result for an input that is no module.
CheckResult Reject(const LoadFault& fault, std::span<const Target> targets);

// The findings of some rules that need no target.
Findings RunRules(std::span<const Rule* const> rules, const ModuleFacts& facts);

// What is worth saying about how a module was read, for commands that do not check it.
Findings ReadingNotes(const Source& source, const Analysis& analysis);

}  // namespace spvfit
