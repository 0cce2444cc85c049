#include "rules/findings/rule.h"

namespace spvfit {

const Rule rules::kStaleConfiguration = {
    .name = "stale-configuration",
    .verdict = Verdict::kFits,
    .summary = "A constant, a pattern or a waiver in the configuration matches nothing.",
    .explanation = R"(
A constant under `spec` that no module has, or a pattern under `variants` that matches no module,
is an error: the defaults would be judged in place of the values that were meant. A waiver that
matches no finding is a warning: it would hide the fault if that came back. Remove or correct it.

Among a named variant's `profiles`, one that does not exist is an error, and one that the
configuration's `profiles` lack is a warning.

It is reported only on a run that covers the paths that it is about.
)",
};

}  // namespace spvfit
