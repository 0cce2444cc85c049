#pragma once

#include "absl/functional/function_ref.h"
#include "profiles/model/target.h"
#include "rules/findings/finding.h"

namespace spvfit {

// Takes what one rule finds. A rule hands over a way to word each finding instead of the words, so
// that a verdict alone, which is all that a fleet of devices needs, costs no text.
class Reporter {
 public:
  using Wording = absl::FunctionRef<Finding()>;

  // With no `findings`, nothing is worded. `unknown_support` is the rule of that name.
  Reporter(const Rule& rule, const Rule& unknown_support, Findings* findings)
      : rule_(rule), unknown_support_(unknown_support), findings_(findings) {}

  // The finding has the milder of `severity` and the rule's own.
  void Add(Wording word, Severity severity = Severity::kError);
  // For kNo, as Add(). For kUnknown, where the profile does not say enough to tell, the finding is
  // reported as `unknown-support`. For kYes there is none.
  void AddUnless(Offer offer, Wording word);

  // What the findings so far make of the verdict.
  Verdict verdict() const { return verdict_; }

 private:
  void Record(const Rule& rule, Severity severity, Wording word);

  const Rule& rule_;
  const Rule& unknown_support_;
  Findings* findings_;
  Verdict verdict_ = Verdict::kFits;
};

}  // namespace spvfit
