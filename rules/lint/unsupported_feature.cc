#include "absl/strings/str_cat.h"
#include "rules/lint/breach.h"
#include "rules/lint/offers.h"
#include "rules/lint/rule.h"

namespace spvfit {
namespace {

void AddNeed(const FitFacts& facts, const FeatureNeed& need, Findings& findings) {
  const Offer offer = Meets(facts.target, need);
  if (offer == Offer::kYes) return;
  Finding& finding = findings.emplace_back(Lacking(need.what, need.any_of, offer));
  finding.site = need.site;
  finding.entry_point = need.entry_point->name;
  finding.vuid = need.vuid;
  finding.help = need.help;
  const Specialized& specialized = facts.specialized;
  for (const Instruction variable : need.variables) {
    const DebugNames& names = specialized.names();
    finding.notes.push_back(absl::StrCat(
        names.Of(variable.result_id()), ": ",
        names.OfType(DataTypeOf(facts.analysis.module, variable), specialized.constants)));
  }
}

void AddLifted(const FitFacts& facts, const LiftedRule& lifted, Findings& findings) {
  const Offer offer = MeetsAny(facts.target, lifted.any_of);
  if (offer == Offer::kYes) return;
  Finding complaint = FindingFor(lifted.breach);
  Finding& finding = findings.emplace_back(Lacking(lifted.what, lifted.any_of, offer));
  finding.site = complaint.site;
  finding.vuid = std::move(complaint.vuid);
  finding.notes = {std::move(complaint.message)};
}

void Check(const FitFacts& facts, Findings& findings) {
  if (facts.target.api() != Api::kVulkan) return;
  for (const FeatureNeed& need : facts.needs.features) AddNeed(facts, need, findings);
  for (const LiftedRule& lifted : facts.validation.vulkan.lifted)
    AddLifted(facts, lifted, findings);
}

}  // namespace

const Rule rules::kUnsupportedFeature = {
    .name = "unsupported-feature",
    .summary = "The module needs a Vulkan feature that the device lacks.",
    .explanation = R"(
Many features are signalled by no capability, or only coarsely: a store from a fragment shader,
the storage class of an atomic, the layout of a block, the stage of a subgroup operation. The
finding names the instruction, and every feature, extension or version that would allow it.

An application must also enable the feature when it creates the device.
)",
    .check_fit = Check,
};

}  // namespace spvfit
