#include <algorithm>

#include "rules/lint/asked.h"
#include "rules/lint/declarations.h"
#include "rules/lint/offers.h"
#include "rules/lint/rule.h"

namespace spvfit {
namespace {

// Of the needs that no declaration covers, those of which the target has no alternative.
CapabilitySet UndeclaredAndUnmet(const FitFacts& facts) {
  const Analysis& analysis = facts.analysis;
  CapabilitySet unmet;
  for (const AnyOf<Capability>& list : UndeclaredCapabilityNeeds(analysis, facts.target.api())) {
    if (std::ranges::any_of(list,
                            [&](Capability it) { return facts.target.Offers(it) == Offer::kYes; }))
      continue;
    // A declared capability that would meet a choice is its one cause.
    if (list.size() > 1 && std::ranges::any_of(analysis.declared.capabilities, [&](Capability it) {
          return facts.target.Offers(it) == Offer::kNo && ImpliedBy(it).contains_any(list);
        }))
      continue;
    const auto* chosen = std::ranges::find_if(
        list, [&](Capability it) { return analysis.selected.chosen.contains(it); });
    if (chosen == list.end())
      chosen = std::ranges::find_if(
          list, [&](Capability it) { return analysis.selected.implied.contains(it); });
    unmet.insert(chosen != list.end() ? *chosen : list.front());
  }
  return unmet;
}

void Check(const FitFacts& facts, Findings& findings) {
  for (const Capability capability :
       facts.analysis.declared.capabilities | UndeclaredAndUnmet(facts)) {
    const Offer offer = facts.target.Offers(capability);
    if (offer == Offer::kYes) continue;
    Finding finding = NotOffered("capability", NameOf(capability), offer);
    if (facts.target.api() == Api::kVulkan && !RestateForVulkan(facts, capability, finding))
      continue;
    if (facts.target.api() == Api::kOpenCl)
      NoteOpenClOptions(facts.target, cl::OptionsFor(capability), finding);
    AddBlame(facts.analysis, capability, finding);
    findings.push_back(std::move(finding));
  }
}

}  // namespace

const Rule rules::kUnsupportedCapability = {
    .name = "unsupported-capability",
    .summary = "The target lacks a capability that the module declares or needs.",
    .explanation = R"(
A target must offer every capability that a module declares, used or not, and every one that it
needs, declared or not. The finding names the instruction to blame, or says that `spvfit fix`
would remove the declaration.
)",
    .check_fit = Check,
};

}  // namespace spvfit
