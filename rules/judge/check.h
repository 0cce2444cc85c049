// Judges one module's needs against any number of targets.

#pragma once

#include <functional>
#include <span>

#include "analyzer/values/location.h"
#include "rules/findings/rule.h"

namespace spvfit {

struct CheckOptions {
  // An unknown verdict is then a warning.
  bool allow_unknown = false;
  // Report advice even where it decides no verdict.
  bool advice = false;
  std::span<const Rule* const> named_advice;

  // For each target, whether the project gives it the module; empty if it gives it to all.
  std::span<const Offer> uses;
  // The targets stand for any device, so each is given every variant that was measured.
  bool every_variant = false;

  // Grades or waives a finding, and says whether to report it. It sees each finding as its rule
  // made it, before any is merged with another. Verdicts are facts, and do not depend on it.
  std::function<bool(Finding&)> policy;

  // With a lock file: what would be recorded of the module today, and what is, which may be null.
  const LockEntry* current = nullptr;
  const LockEntry* locked = nullptr;
};

// A module's verdict on a target that may not use it. A failure is then only a possibility.
Verdict VerdictUnder(Offer use, Verdict verdict);

// Whether a run with these targets holds modules to Vulkan's idea of validity.
bool IsForVulkan(std::span<const Target> targets);

// The findings have sites and derivations, which are still to be described.
CheckResult Check(const ModuleNeeds& needs, std::span<const Target> targets,
                  const CheckOptions& options = {});

// The verdict that Check() gives for this one target, without wording any finding.
Verdict Fits(const ModuleNeeds& needs, const Target& target);

// The finding for an input that is no module.
Finding Malformed(std::string message, Location location);

// The result for an input that gave no module, for the reason that the finding states.
CheckResult Reject(Finding finding, std::span<const Target> targets,
                   const CheckOptions& options = {});

// The findings of some rules that need no target.
Findings RunRules(std::span<const Rule* const> rules, const ModuleNeeds& needs, bool for_vulkan);

// For commands that read every variant and judge no target: a finding for each variant that takes
// a value which the configured profiles do not state, and whose needs are therefore unknown.
void AddUnmeasuredVariants(const ModuleNeeds& needs, bool allow_unknown, Findings& findings);

// What is worth saying about how a module was read, for commands that do not check it.
Findings ReadingNotes(const ModuleNeeds& needs);

}  // namespace spvfit
