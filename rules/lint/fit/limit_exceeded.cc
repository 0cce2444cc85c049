#include "rules/findings/rule.h"
#include "rules/lint/fit/limits.h"

namespace spvfit {
namespace {

void Check(const FitFacts& facts, Reporter& out) {
  facts.ForEach(&DeviceNeeds::limits,
                [&](const EntryPointNeeds& entry_point, const LimitNeed& need) {
                  const LimitUse use(facts.target, entry_point, need);
                  const Standing standing = use.standing();
                  if (standing != Standing::kOver && standing != Standing::kLimitUnknown) return;
                  out.AddUnless(standing == Standing::kOver ? Offer::kNo : Offer::kUnknown,
                                [&] { return use.Word("uses", need.amount); });
                });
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
