#include "rules/findings/rule.h"
#include "rules/lint/fit/limits.h"

namespace spvfit {
namespace {

Finding WordWorstCase(const LimitUse& use, const LimitNeed& need) {
  const std::string& reason = need.worst_case_reason;
  Finding finding = use.Word(reason.empty() ? "may, with padding, use" : "may be counted as using",
                             need.worst_case.value_or(0));
  if (!reason.empty()) finding.notes.push_back(reason);
  return finding;
}

void Check(const FitFacts& facts, Reporter& out) {
  facts.ForEach(
      &DeviceNeeds::limits, [&](const EntryPointNeeds& entry_point, const LimitNeed& need) {
        const LimitUse use(facts.target, entry_point, need);
        const Standing standing = use.standing();
        if (standing == Standing::kOverIfPadded) {
          out.Add([&] { return WordWorstCase(use, need); });
        } else if (standing == Standing::kOverAdvisory || standing == Standing::kRelieved) {
          out.Add([&] {
            Finding finding = use.Word("uses", need.amount);
            if (standing == Standing::kRelieved && need.relief) finding.help = need.relief->help;
            return finding;
          });
        }
      });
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
than a descriptor may be is one: it works only if the shader never reads its end. So is an
interface that is over its limit only as the Validation Layers count it, with every member of
`gl_PerVertex`: redeclare that block with the members that the shader uses.
)",
    .check_fit = Check,
};

}  // namespace spvfit
