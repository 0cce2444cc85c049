#include "rules/lint/rule.h"

namespace spvfit {

const Rule rules::kStaleConfiguration = {
    .name = "stale-configuration",
    .severity = Severity::kWarning,
    .verdict = Verdict::kFits,
    .summary = "A waiver or a specialization value in the configuration matches nothing.",
    .explanation = R"(
What a waiver excused has been mended, or a module or constant was renamed. Left in place, the
waiver would hide the fault if it came back, and the value checks nothing. Remove or correct it.

It is reported only on a run over all the configured paths.
)",
};

}  // namespace spvfit
