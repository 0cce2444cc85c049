#include "rules/lint/limits.h"
#include "rules/lint/rule.h"

namespace spvfit {
namespace {

void Check(const FitFacts& facts, Findings& findings) {
  if (facts.target.api() != Api::kVulkan) return;
  for (const JointNeed& need : facts.needs.joint) {
    auto shortfall = need.judge(facts.target);
    if (!shortfall) continue;
    findings.push_back({.message = std::move(shortfall->message),
                        .subject = std::move(shortfall->subject),
                        .site = need.site,
                        .entry_point = std::string(need.entry_point->name),
                        .needed = shortfall->needed,
                        .allowed = shortfall->allowed,
                        .vuid = std::string(shortfall->vuid.empty() ? need.vuid : shortfall->vuid),
                        .uncertain = shortfall->unknown});
    if (std::string inputs = DescribeInputs(facts.specialized, need.inputs); !inputs.empty())
      findings.back().notes.push_back(std::move(inputs));
  }
}

}  // namespace

const Rule rules::kUnsupportedCombination = {
    .name = "unsupported-combination",
    .summary = "The module needs something that several of the device's values decide together.",
    .explanation = R"(
A cooperative matrix must have one of the shapes that the device lists, and the output of a
mesh shader is rounded up by the device before it is compared with a limit. The finding says
which values fall short.

No device dump lists cooperative matrix shapes: add them to the profile under
`cooperative_matrices`.
)",
    .check_fit = Check,
};

}  // namespace spvfit
