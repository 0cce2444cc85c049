// Keeps `check` from promising more than `spvfit fix` would do.

#pragma once

#include <vector>

#include "rules/findings/finding.h"
#include "rules/needs/module_needs.h"
#include "spvfit/modules/modules.h"

namespace spvfit {

// Takes the offer of `spvfit fix` out of the findings of a module that it would not write.
void WithdrawFalseOffers(const ModuleInput& module, const ModuleNeeds& needs,
                         const SpirvValidity& validity, Findings& findings);

// Which of `count` targets have an error that bears on the verdict.
std::vector<bool> FailedTargets(const Findings& findings, size_t count);

// Whether some target fails only by findings that `spvfit fix` offers to mend.
bool IsWorthTryingFix(const CheckResult& result);

}  // namespace spvfit
