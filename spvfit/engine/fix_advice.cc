#include "spvfit/engine/fix_advice.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "rules/findings/rule.h"
#include "support/text/errors.h"

namespace spvfit {
namespace {

// A fix for each of many devices would cost more than the rest of the run.
constexpr size_t kMostTargetsTried = 8;

// The errors that bear on a target's verdict.
std::vector<const Finding*> ErrorsFor(size_t target, const Findings& findings) {
  std::vector<const Finding*> errors;
  for (const Finding& it : findings) {
    if (it.is_error() && it.rule->verdict != Verdict::kFits && it.target.value_or(target) == target)
      errors.push_back(&it);
  }
  return errors;
}

void WithdrawFalseOffers(const ModuleInput& module, const ModuleNeeds& needs,
                         const SpirvValidity& validity, Findings& findings) {
  const bool is_own_file = IsOwnFile(module, needs);
  if (is_own_file && validity.faults.empty() && !validity.version_enforced) return;
  for (Finding& finding : findings) {
    if (!std::exchange(finding.fixable, false)) continue;
    finding.help = is_own_file || module.compilation
                       ? ""
                       : "mend the declarations of the module that this file was made from";
  }
}

// Empty unless the validator found nothing amiss.
std::optional<Validity> KnownValidity(const ModuleNeeds& needs, bool for_vulkan) {
  const bool is_valid = needs.validity.Spirv(for_vulkan) == SpirvValidity() &&
                        (!needs.validity.vulkan || needs.validity.vulkan->faults.empty()) &&
                        std::ranges::all_of(needs.variants, [](const VariantNeeds& it) {
                          return it.specialization_faults.empty();
                        });
  return is_valid ? std::optional(needs.validity) : std::nullopt;
}

}  // namespace

// `spvfit fix`, as the advice spells it, knows only the configuration's profiles.
bool FixAdvisor::PlainFixIsForVulkan() const {
  return request_.profiles.empty() && IsForVulkan(run_.targets);
}

void FixAdvisor::Review(size_t index, const ModuleNeeds& needs, CheckResult& result) {
  const ModuleInput& module = modules_.modules()[index];
  WithdrawFalseOffers(module, needs, needs.validity.Spirv(PlainFixIsForVulkan()), result.findings);
  if (!IsOwnFile(module, needs)) return;
  std::vector<Trial> trials = TrialsFor(index, needs, result);
  if (trials.empty()) return;
  const std::scoped_lock lock(mutex_);
  std::ranges::move(trials, std::back_inserter(trials_));
}

auto FixAdvisor::TrialsFor(size_t index, const ModuleNeeds& needs, const CheckResult& result) const
    -> std::vector<Trial> {
  std::vector<Trial> trials;
  bool tries_plain_fix = false;
  for (size_t i = 0; i < run_.targets.size(); ++i) {
    const std::vector<const Finding*> errors = ErrorsFor(i, result.findings);
    if (errors.empty()) continue;
    if (std::ranges::all_of(errors, &Finding::fixable)) {
      tries_plain_fix = true;
      continue;
    }
    if (run_.targets.size() > kMostTargetsTried) continue;
    FixGoal goal = GoalFor(needs, {&run_.targets[i], 1});
    if (!std::ranges::all_of(errors, [&](const Finding* it) { return MayMend(goal, *it); }))
      continue;
    // Nothing else helps a module that cannot have the target's version.
    if (!goal.lower_versions.empty()) goal.version = goal.lower_versions.front();
    std::optional<Validity> validity = KnownValidity(needs, goal.for_vulkan);
    trials.push_back({index, {std::move(goal), std::move(validity)}, i});
  }
  if (tries_plain_fix) trials.push_back({index, {{.for_vulkan = PlainFixIsForVulkan()}}});
  return trials;
}

absl::Status FixAdvisor::TryFixes(const ExtractOptions& parts) {
  std::vector<Task<ExtractJob>> tasks;
  tasks.reserve(trials_.size());
  for (Trial& trial : trials_) {
    tasks.push_back({&modules_.modules()[trial.module], modules_.JobFor(trial.module, parts)});
    tasks.back().job.after_fix = std::move(trial.fix);
  }
  return modules_.runner().Run<ExtractJob>(tasks, [&](size_t task, const auto& outcome) {
    if (outcome->result) Record(trials_[task], *outcome->result);
  });
}

void FixAdvisor::Record(const Trial& trial, const ModuleNeeds& fixed) {
  ModuleResult& module = run_.modules[trial.module];
  if (trial.target) {
    if (Fits(fixed, run_.targets[*trial.target]) != Verdict::kFits) return;
    const std::scoped_lock lock(mutex_);
    std::vector<size_t>& targets = module.fits_once_fixed_for;
    targets.insert(std::ranges::lower_bound(targets, *trial.target), *trial.target);
    return;
  }
  const std::vector<Verdict> verdicts = Check(fixed, run_.targets).verdicts;
  for (size_t i = 0; i < verdicts.size(); ++i)
    module.fits_once_fixed.push_back(verdicts[i] == Verdict::kFits &&
                                     !ErrorsFor(i, module.findings).empty());
}

bool IsOwnFile(const ModuleInput& module, const ModuleNeeds& needs) {
  return !module.part && !module.compilation && needs.form != Form::kArray;
}

}  // namespace spvfit
