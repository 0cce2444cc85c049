// The verdicts of variants, for a terminal.
#pragma once

#include <span>
#include <string>

#include "spvfit/report/entries.h"

namespace spvfit {

bool HasNamedVariants(const CheckResult& result);
// Whether, on some target, a variant that is used does better than the module.
bool VariantsDiffer(const CheckResult& result);

// Which targets each of the module's variants fits.
std::string VariantsText(const ReportContext& context, const ModuleResult& module);

// For each named variant and each target that uses it, how many modules fit. Empty if none is
// named.
std::string VariantTotalsText(const ReportContext& context, std::span<const ModuleResult> modules);

}  // namespace spvfit
