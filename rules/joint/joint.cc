#include "rules/joint/joint.h"

#include <variant>

#include "rules/joint/kinds.h"

namespace spvfit {
namespace {

Finding Completed(Finding finding, const Judgement& judgement) {
  finding.site = judgement.need.site;
  finding.entry_point = judgement.entry_point;
  if (finding.vuid.empty()) finding.vuid = judgement.need.vuid;
  finding.derivation.inputs = judgement.need.inputs;
  return finding;
}

}  // namespace

void Judgement::AddUnless(Offer offer, Reporter::Wording word) const {
  reporter.AddUnless(offer, [&] { return Completed(word(), *this); });
}

void Judgement::Warn(Reporter::Wording word) const {
  reporter.Add([&] { return Completed(word(), *this); }, Severity::kWarning);
}

void JudgeJoint(const JointNeed& need, std::string_view entry_point, const Target& target,
                Reporter& out) {
  const Judgement judgement = {need, entry_point, target, out};
  std::visit([&](const auto& what) { KindOf(what).judge(what, judgement); }, need.what);
}

JointSummary Summarize(const JointNeed& need) {
  return std::visit([](const auto& what) { return KindOf(what).summarize(what); }, need.what);
}

std::vector<std::string> SubjectsOf(const JointNeed& need) {
  std::vector<std::string> subjects =
      std::visit([](const auto& what) { return KindOf(what).other_subjects(what); }, need.what);
  subjects.insert(subjects.begin(), Summarize(need).subject);
  return subjects;
}

JointPlanNeeds PlanNeedsOf(const JointNeed& need, const Target& least) {
  return std::visit([&](const auto& what) { return KindOf(what).plan_needs(what, least); },
                    need.what);
}

}  // namespace spvfit
