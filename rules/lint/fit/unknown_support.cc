#include "rules/findings/rule.h"

namespace spvfit {

const Rule rules::kUnknownSupport = {
    .name = "unknown-support",
    .verdict = Verdict::kUnknown,
    .summary = "The profile does not say whether the device has what the module needs.",
    .explanation = R"(
A dump of a device may lack a struct, and none lists cooperative matrix shapes. What it does
not say is unknown, never assumed, so the verdict is `unknown` unless something else fails.

Extend the profile with what you know of the device, or pass `--allow-unknown`.
)",
};

}  // namespace spvfit
