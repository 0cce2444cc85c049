#include <algorithm>

#include "absl/strings/str_cat.h"
#include "rules/lint/declarations.h"
#include "rules/lint/rule.h"

namespace spvfit {
namespace {

// Of the needs that the module forgot to declare, those of which the target has no alternative.
CapabilitySet UndeclaredAndUnmet(const FitFacts& facts) {
  const Analysis& analysis = facts.analysis;
  CapabilitySet unmet;
  for (const Demand& demand : analysis.selected_demands) {
    const AnyOf<Capability>& list = demand.cause->requirement.capabilities;
    if (!demand.cause->binds() || analysis.declared.enabled.contains_any(list)) continue;
    if (std::ranges::any_of(list, [&](Capability it) { return facts.target.Offers(it); })) continue;
    for (const Capability capability : list) {
      if (analysis.selected.capabilities.contains(capability) ||
          analysis.selected.implied.contains(capability))
        unmet.insert(capability);
    }
  }
  return unmet;
}

void Check(const FitFacts& facts, Findings& findings) {
  for (const Capability capability :
       facts.analysis.declared.capabilities | UndeclaredAndUnmet(facts)) {
    if (facts.target.Offers(capability)) continue;
    Finding finding{.message = absl::StrCat("capability ", NameOf(capability), " is not offered"),
                    .subject = std::string(NameOf(capability))};
    Blame(facts.analysis, capability, finding);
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
