#include "rules/lint/limits.h"
#include "rules/lint/rule.h"

namespace spvfit {
namespace {

void Check(const FitFacts& facts, Findings& findings) {
  for (const LimitNeed& need : facts.needs.limits) {
    const Standing standing = Judge(facts, need);
    if (standing != Standing::kOver && standing != Standing::kLimitUnknown) continue;
    findings.push_back(LimitFinding(facts, need, "uses", need.amount));
    findings.back().uncertain = standing == Standing::kLimitUnknown;
  }
}

}  // namespace

const Rule rules::kLimitExceeded = {
    .name = "limit-exceeded",
    .summary = "An entry point uses more than the target's limit.",
    .explanation = R"(
Amounts are worked out for each entry point, from what it uses statically, after specialization
constants are folded. The finding shows the arithmetic, and says which constants were left at
their defaults: pass the values that your application sets with `--spec`.
)",
    .check_fit = Check,
};

}  // namespace spvfit
