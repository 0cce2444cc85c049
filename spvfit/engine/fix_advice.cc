#include "spvfit/engine/fix_advice.h"

#include <utility>

#include "rules/findings/rule.h"

namespace spvfit {
namespace {

template <typename Test>
std::vector<bool> TargetsWithError(const Findings& findings, size_t count, const Test& test) {
  std::vector<bool> found(count);
  for (const Finding& finding : findings) {
    if (!finding.is_error() || finding.rule->verdict == Verdict::kFits || !test(finding)) continue;
    if (!finding.target) return std::vector<bool>(count, true);
    found[*finding.target] = true;
  }
  return found;
}

void WithdrawFalseOffers(const ModuleInput& module, const ModuleNeeds& needs,
                         const SpirvValidity& validity, Findings& findings) {
  const bool is_own_file = !module.part && !module.compilation && needs.form != Form::kArray;
  if (is_own_file && validity.faults.empty() && !validity.version_enforced) return;
  for (Finding& finding : findings) {
    if (!std::exchange(finding.fixable, false)) continue;
    finding.help = is_own_file || module.compilation
                       ? ""
                       : "mend the declarations of the module that this file was made from";
  }
}

std::vector<bool> FailedTargets(const Findings& findings, size_t count) {
  return TargetsWithError(findings, count, [](const Finding&) { return true; });
}

bool IsWorthTryingFix(const CheckResult& result) {
  const size_t count = result.verdicts.size();
  return FailedTargets(result.findings, count) !=
         TargetsWithError(result.findings, count, [](const Finding& it) { return !it.fixable; });
}

}  // namespace

// `spvfit fix`, as the advice spells it, knows only the configuration's profiles.
bool FixAdvisor::PlainFixIsForVulkan() const {
  return request_.profiles.empty() && IsForVulkan(run_.targets);
}

void FixAdvisor::Review(size_t index, const ModuleNeeds& needs, CheckResult& result) {
  WithdrawFalseOffers(modules_.modules()[index], needs, needs.validity.Spirv(PlainFixIsForVulkan()),
                      result.findings);
}

absl::Status FixAdvisor::TryFixes(const ExtractOptions& parts) {
  std::vector<Task<ExtractJob>> tasks;
  for (size_t i = 0; i < run_.modules.size(); ++i) {
    if (!IsWorthTryingFix(run_.modules[i])) continue;
    tasks.push_back({&modules_.modules()[i], modules_.JobFor(i, parts)});
    tasks.back().job.after_fix = PlainFixIsForVulkan();
  }
  return modules_.runner().Run<ExtractJob>(tasks, [&](size_t task, const auto& outcome) {
    if (!outcome->result) return;
    const size_t index = tasks[task].module - modules_.modules().data();
    const size_t count = run_.targets.size();
    ModuleResult& module = run_.modules[index];
    const CheckResult fixed = Check(*outcome->result, run_.targets);
    module.fits_once_fixed = FailedTargets(module.findings, count);
    for (size_t i = 0; i < count; ++i)
      module.fits_once_fixed[i] = module.fits_once_fixed[i] && fixed.verdicts[i] == Verdict::kFits;
  });
}

}  // namespace spvfit
