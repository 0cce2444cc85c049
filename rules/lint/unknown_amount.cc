#include "rules/lint/limits.h"
#include "rules/lint/rule.h"

namespace spvfit {
namespace {

void Check(const FitFacts& facts, Findings& findings) {
  for (const LimitNeed& need : facts.needs.limits) {
    if (Judge(facts, need) != Standing::kAmountUnknown) continue;
    findings.push_back(
        LimitFinding(facts, need, "has a size that cannot be folded, and uses", need.amount));
    findings.back().needed.reset();
    findings.back().help = "give its specialization constants values with --spec";
  }
}

}  // namespace

const Rule rules::kUnknownAmount = {
    .name = "unknown-amount",
    .verdict = Verdict::kUnknown,
    .summary = "An amount depends on a value that cannot be folded.",
    .explanation = R"(
A size comes from a specialization-constant expression that has no defined value, such as a
division by zero, or from an operation or type whose size spvfit cannot work out. The verdict
is `unknown` unless what is known already breaks the limit.

Often a default of zero stands in for a value that the application sets: pass it with `--spec`.
)",
    .check_fit = Check,
};

}  // namespace spvfit
