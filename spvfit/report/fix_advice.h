// Says which targets a module was found to fit once a fix had been tried on it.

#pragma once

#include <span>
#include <string>

#include "spvfit/report/entries.h"

namespace spvfit {

// A paragraph, or nothing.
std::string FixAdviceText(const ReportContext& context, const ModuleResult& module);

// For a summary: a line for each target that `spvfit fix --profile` would make more modules fit.
std::string FixAdviceTotalsText(const ReportContext& context,
                                std::span<const ModuleResult> modules);

}  // namespace spvfit
