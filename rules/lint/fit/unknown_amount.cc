#include "rules/findings/rule.h"
#include "rules/lint/fit/limits.h"

namespace spvfit {
namespace {

void Check(const FitFacts& facts, Reporter& out) {
  facts.ForEach(
      &DeviceNeeds::limits, [&](const EntryPointNeeds& entry_point, const LimitNeed& need) {
        const LimitUse use(facts.target, entry_point, need);
        if (use.standing() != Standing::kAmountUnknown) return;
        out.Add([&] {
          Finding finding = use.Word("has a size that cannot be folded, and uses", need.amount);
          finding.needed.reset();
          finding.help = "give its specialization constants values with --spec";
          return finding;
        });
      });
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
