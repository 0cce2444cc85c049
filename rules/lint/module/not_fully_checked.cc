#include "rules/findings/rule.h"

namespace spvfit {

const Rule rules::kNotFullyChecked = {
    .name = "not-fully-checked",
    .severity = Severity::kWarning,
    .verdict = Verdict::kFits,
    .summary = "Checking stopped at a finding that is waived or not reported.",
    .explanation = R"(
Some findings end the work on a module: it is not SPIR-V, the validator stopped at a
fault, or it is for another API. Whatever lies beyond is unknown, so a waiver or a selection of
rules that hides such a finding leaves this one in its place. It cannot be turned off or waived,
but `rules` can make it an error.

Mend the finding that it names, or `exclude` a file that is not meant to be checked.
)",
};

}  // namespace spvfit
