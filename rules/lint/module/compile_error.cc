#include "rules/findings/rule.h"

namespace spvfit {

const Rule rules::kCompileError = {
    .name = "compile-error",
    .summary = "A source does not compile.",
    .explanation = R"(
The finding gives the compiler's message, at its line. Nothing else is known of such a source, so
it fits nothing.

If your own build compiles it, give spvfit the same include folders and macros: with `-I` and
`-D`, or with `sources` in spvfit.yaml.
)",
};

}  // namespace spvfit
