#include "spvfit/report/outcome.h"

#include <algorithm>

#include "rules/lint/rule.h"

namespace spvfit {

void Outcome::Count(const Findings& findings) {
  for (const Finding& finding : findings) {
    errors += finding.is_error() ? 1 : 0;
    warnings += finding.severity == Severity::kWarning ? 1 : 0;
    waived += finding.waiver.empty() ? 0 : 1;
    rests_on_defaults |= finding.rule == &rules::kDefaultValues;
    if (finding.severity == Severity::kNote) continue;
    auto same = std::ranges::find_if(objections, [&](const Objection& it) {
      return it.severity == finding.severity && it.subject == finding.subject;
    });
    if (same == objections.end())
      same = objections.insert(same, {finding.severity, finding.subject});
    if (finding.target && (same->targets.empty() || same->targets.back() != *finding.target))
      same->targets.push_back(*finding.target);
    same->fixable &= finding.fixable;
  }
}

std::string Concatenated(std::span<const Outcome> outcomes, size_t piece) {
  std::string text;
  for (const Outcome& outcome : outcomes) text += outcome.pieces[piece];
  return text;
}

void ReferTo(std::span<const Outcome> outcomes, size_t piece, Rope& rope) {
  for (const Outcome& outcome : outcomes) rope.Refer(outcome.pieces[piece]);
}

}  // namespace spvfit
