#include "rules/lint/limits.h"
#include "rules/lint/rule.h"

namespace spvfit {
namespace {

void Check(const FitFacts& facts, Findings& findings) {
  for (const LimitNeed& need : facts.needs.limits) {
    const Standing standing = Judge(facts, need);
    if (standing == Standing::kOverIfPadded) {
      findings.push_back(
          LimitFinding(facts, need, "may, with padding, use", need.worst_case.value_or(0)));
    } else if (standing == Standing::kOverAdvisory || standing == Standing::kRelieved) {
      findings.push_back(LimitFinding(facts, need, "uses", need.amount));
      if (standing == Standing::kRelieved && need.relief) findings.back().help = need.relief->help;
    }
  }
}

}  // namespace

const Rule rules::kLimitAtRisk = {
    .name = "limit-at-risk",
    .severity = Severity::kWarning,
    .summary = "An entry point is within a limit only on some drivers, or with some layouts.",
    .explanation = R"(
Unless shared memory is laid out explicitly, each driver chooses its own layout, which may be
as large as the standard storage buffer layout in the worst order. The variables fit when
packed tightly but not when padded, so the module works on some drivers and not on others.

Arrays of three-component vectors are the usual cause: store scalars or four-component vectors.

This rule also reports a count of descriptors that only an update-after-bind layout allows, and
totals that a device states but that no rule of Vulkan enforces. A uniform block that is larger
than a descriptor may be is one: it works only if the shader never reads its end.
)",
    .check_fit = Check,
};

}  // namespace spvfit
