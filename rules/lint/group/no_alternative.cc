#include "rules/findings/rule.h"

namespace spvfit {

const Rule rules::kNoAlternative = {
    .name = "no-alternative",
    .summary = "None of a set of `alternatives` fits a device.",
    .explanation = R"(
Each device needs one module of the set, and uses the first that fits. The finding says why each
does not. Mend one of them, or add a fallback that asks less.
)",
};

}  // namespace spvfit
