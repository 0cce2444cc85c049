#include "rules/findings/fault_finding.h"
#include "rules/findings/rule.h"
#include "rules/lint/fit/offers.h"

namespace spvfit {
namespace {

Finding Unmet(const EntryPointNeeds& entry_point, const FeatureNeed& need, Offer offer) {
  Finding finding = Lacking(need.what, need.any_of, offer);
  finding.site = need.site;
  finding.entry_point = entry_point.name;
  finding.vuid = need.vuid;
  finding.derivation.variables = need.variables;
  finding.sides = FindingSides(need.sides);
  finding.help = need.help;
  return finding;
}

Finding NotLifted(const LiftedRule& rule, Offer offer) {
  Finding fault = FindingFor(rule.fault);
  Finding finding = Lacking(rule.what, rule.any_of, offer);
  finding.site = fault.site;
  finding.vuid = std::move(fault.vuid);
  finding.notes = {std::move(fault.message)};
  return finding;
}

void Check(const FitFacts& facts, Reporter& out) {
  if (facts.target.api() != Api::kVulkan) return;
  facts.ForEach(&DeviceNeeds::features,
                [&](const EntryPointNeeds& entry_point, const FeatureNeed& need) {
                  const Offer offer = Meets(facts.target, need);
                  const auto word = [&] { return Unmet(entry_point, need, offer); };
                  if (!need.advisory) {
                    out.AddUnless(offer, word);
                  } else if (offer == Offer::kNo) {
                    out.Add(word, Severity::kWarning);
                  }
                });
  if (!facts.needs.validity.vulkan) return;
  for (const LiftedRule& rule : facts.needs.validity.vulkan->lifted) {
    const Offer offer = MeetsAny(facts.target, rule.any_of);
    out.AddUnless(offer, [&] { return NotLifted(rule, offer); });
  }
}

}  // namespace

const Rule rules::kUnsupportedFeature = {
    .name = "unsupported-feature",
    .summary = "The module needs a Vulkan feature that the device lacks.",
    .explanation = R"(
Many features are signalled by no capability, or only coarsely: a store from a fragment shader,
the storage class of an atomic, the layout of a block, the stage of a subgroup operation. The
finding names the instruction, and every feature, extension or version that would allow it.

It is only a warning where the module is valid without the feature but cannot do its job, as
with a second colour output and no dual-source blending.

An application must also enable the feature when it creates the device.
)",
    .check_fit = Check,
};

}  // namespace spvfit
