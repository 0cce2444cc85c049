#include "rules/findings/rule.h"

namespace spvfit {

const Rule rules::kMalformedModule = {
    .name = "malformed-module",
    .summary = "The input cannot be read as a SPIR-V module.",
    .explanation = R"(
The file is empty, truncated, not SPIR-V at all, or has an instruction or id that cannot be
decoded. The finding gives the byte offset, and the line for assembly text. Such a file fits
nothing.

Rebuild it, and check that nothing between the compiler and the repository treats it as text.
)",
};

}  // namespace spvfit
