#include <algorithm>

#include "rules/findings/rule.h"
#include "rules/lint/fit/offers.h"

namespace spvfit {
namespace {

// Of the needs that no declaration covers, those of which the target has no alternative.
CapabilitySet UndeclaredAndUnmet(const FitFacts& facts) {
  const ModuleNeeds& needs = facts.needs;
  const Target& target = facts.target;
  CapabilitySet unmet;
  for (const AnyOf<Capability>& list : needs.undeclared) {
    // An API offers each capability on its own, but a plain profile offers the implied ones too.
    if (target.api() == Api::kPlain && needs.declared.enabled.contains_any(list)) continue;
    if (std::ranges::any_of(list, [&](Capability it) { return target.Offers(it) == Offer::kYes; }))
      continue;
    // A declared capability that would meet a choice is its one cause.
    if (list.size() > 1 && std::ranges::any_of(needs.declared.capabilities, [&](Capability it) {
          return target.Offers(it) == Offer::kNo && ImpliedBy(it).contains_any(list);
        }))
      continue;
    unmet.insert(needs.selected.ChoiceAmong(list).value_or(list.front()));
  }
  return unmet;
}

// The subject of an unmet need for a feature that would enable the capability too; empty if none.
std::string MoreExactSubject(const FitFacts& facts, Capability capability) {
  const std::vector<vk::Condition> enables = vk::EnablesOf(capability);
  for (const DeviceNeeds& entry_point : facts.variant.entry_points) {
    for (const FeatureNeed& need : entry_point.features) {
      if (!need.advisory && Meets(facts.target, need) <= facts.target.Offers(capability) &&
          std::ranges::find_first_of(need.any_of, enables) != need.any_of.end())
        return vk::SubjectOf(need.any_of.front());
    }
  }
  return "";
}

void Check(const FitFacts& facts, Reporter& out) {
  for (const Capability capability :
       facts.needs.declared.capabilities | UndeclaredAndUnmet(facts)) {
    out.AddUnless(facts.target.Offers(capability), [&] {
      Finding finding = NotOffered(facts, capability);
      if (facts.target.api() == Api::kVulkan)
        finding.gives_way_to = MoreExactSubject(facts, capability);
      return finding;
    });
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
