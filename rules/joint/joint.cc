#include "rules/joint/joint.h"

#include <variant>

#include "rules/joint/kinds.h"

namespace spvfit {

void Judgement::AddUnless(Offer offer, Reporter::Wording word) const {
  reporter.AddUnless(offer, [&] {
    Finding finding = word();
    finding.site = need.site;
    finding.entry_point = entry_point;
    if (finding.vuid.empty()) finding.vuid = need.vuid;
    finding.derivation.inputs = need.inputs;
    return finding;
  });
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

JointDemands DemandsOf(const JointNeed& need, const Target& least) {
  return std::visit([&](const auto& what) { return KindOf(what).demands(what, least); }, need.what);
}

}  // namespace spvfit
