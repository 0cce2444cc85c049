#include <algorithm>
#include <string_view>

#include "absl/strings/str_cat.h"
#include "rules/findings/rule.h"
#include "rules/lint/group/group_faults.h"

namespace spvfit {
namespace {

constexpr std::string_view kSubject = "binding";

void Judge(const GroupFault& fault, const Target& target, Reporter& out) {
  Offer best = Offer::kNo;
  const Excuse* chosen = nullptr;
  for (const Excuse& excuse : fault.excuses) {
    const Offer offer =
        std::min(target.Meets(excuse.feature), excuse.is_certain ? Offer::kYes : Offer::kUnknown);
    if (offer <= best) continue;
    best = offer;
    chosen = &excuse;
  }
  const auto word = [&] {
    Finding finding = FindingFor(fault, kSubject);
    if (chosen == nullptr) return finding;
    finding.notes.push_back(absl::StrCat(vk::NameOf(chosen->feature),
                                         best == Offer::kYes ? " allows that" : " may allow that"));
    absl::StrAppend(&finding.help, ", or ", chosen->help);
    return finding;
  };
  if (best == Offer::kYes) out.Add(word, Severity::kWarning);
  out.AddUnless(best, word);
}

void Check(const FitFacts& facts, Reporter& out) {
  for (const GroupFault& fault : facts.variant.group_faults) {
    if (fault.kind == GroupFault::kBinding) Judge(fault, facts.target, out);
  }
}

void CheckWithoutTarget(const VariantNeeds& variant, Reporter& out) {
  ReportGroupFaults(variant, GroupFault::kBinding, kSubject, out);
}

}  // namespace

const Rule rules::kBindingClash = {
    .name = "binding-clash",
    .summary = "Two stages use one binding as different kinds of descriptor.",
    .explanation = R"(
A pipeline's layout gives each binding one descriptor type, for all of its stages. Move one of the
two resources to another binding.

It is only a warning on a device with `perStageDescriptorSet` and, for an array, on one with
`mutableDescriptorType`. The application must then create its layout to suit.
)",
    .check_fit = Check,
    .check_without_target = CheckWithoutTarget,
};

}  // namespace spvfit
