#include "rules/findings/reporter.h"

#include <algorithm>

#include "rules/findings/rule.h"

namespace spvfit {

void Reporter::Add(Wording word, Severity severity) { Record(rule_, severity, word); }

void Reporter::AddUnless(Offer offer, Wording word) {
  if (offer != Offer::kYes)
    Record(offer == Offer::kNo ? rule_ : unknown_support_, Severity::kError, word);
}

void Reporter::Record(const Rule& rule, Severity severity, Wording word) {
  severity = std::max(severity, rule_.severity);
  const Verdict verdict = severity == Severity::kError ? rule.verdict : Verdict::kFits;
  verdict_ = std::max(verdict_, verdict);
  if (findings_ == nullptr) return;
  Finding& finding = findings_->emplace_back(word());
  finding.rule = &rule;
  finding.severity = severity;
  finding.verdict = verdict;
}

}  // namespace spvfit
