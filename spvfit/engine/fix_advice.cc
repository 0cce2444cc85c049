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

}  // namespace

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

}  // namespace spvfit
