#include "rules/lint/limits.h"
#include "rules/lint/rule.h"

namespace spvfit {
namespace {

void Check(const FitFacts& facts, Findings& findings) {
  for (const LimitNeed& need : facts.needs.limits) {
    const auto allowed = Allowed(facts, need);
    if (allowed && need.amount.value() <= *allowed && need.worst_case &&
        need.worst_case->value() > *allowed) {
      findings.push_back(
          LimitFinding(facts, need, "may, with padding, use", *need.worst_case, *allowed));
    }
  }
}

}  // namespace

const Rule rules::kLimitAtRisk = {
    .name = "limit-at-risk",
    .severity = Severity::kWarning,
    .summary = "An entry point is within a limit only if the driver adds little padding.",
    .explanation = R"(
Unless shared memory is laid out explicitly, each driver chooses its own layout, which may be
as large as the standard storage buffer layout in the worst order. The variables fit when
packed tightly but not when padded, so the module works on some drivers and not on others.

Arrays of three-component vectors are the usual cause: store scalars or four-component vectors.
)",
    .check_fit = Check,
};

}  // namespace spvfit
