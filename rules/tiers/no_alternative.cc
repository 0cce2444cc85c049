#include "rules/tiers/no_alternative.h"

#include <algorithm>
#include <string>

#include "absl/strings/str_cat.h"
#include "rules/findings/rule.h"

namespace spvfit {
namespace {

std::string Reason(const Tiers& tiers, const Alternatives::Choice& choice,
                   std::span<const Target> targets, size_t target,
                   absl::FunctionRef<const Findings&(size_t unit)> findings_of) {
  for (const Tier& tier : tiers.optional) {
    const Offer offer = Offers(targets[target], tier);
    if (offer != Offer::kYes && std::ranges::includes(tier.modules, choice.modules))
      return absl::StrCat("it is optional, and the device ",
                          offer == Offer::kNo ? "lacks " : "may lack ", tier.name);
  }
  const Finding* worst = nullptr;
  for (const std::vector<size_t>* units : {&choice.modules, &choice.groups}) {
    for (const size_t unit : *units) {
      for (const Finding& it : findings_of(unit)) {
        if (it.target.value_or(target) == target &&
            it.verdict > (worst != nullptr ? worst->verdict : Verdict::kFits))
          worst = &it;
      }
    }
  }
  return worst != nullptr ? worst->message : "check it alone to see why";
}

}  // namespace

Finding NoAlternative(const Tiers& tiers, const Alternatives& set, Verdict verdict,
                      std::span<const Target> targets, size_t target,
                      absl::FunctionRef<const Findings&(size_t unit)> findings_of) {
  const bool is_certain = verdict == Verdict::kDoesNotFit;
  Finding finding = {.message = absl::StrCat("no alternative of ", set.name,
                                             is_certain ? " fits" : " is known to fit"),
                     .subject = set.name,
                     .help = is_certain ? "mend one of them, or add a fallback that asks less" : "",
                     .rule = is_certain ? &rules::kNoAlternative : &rules::kUnknownSupport,
                     .verdict = verdict,
                     .target = target};
  for (const Alternatives::Choice& choice : set.choices)
    finding.notes.push_back(
        absl::StrCat(choice.name, ": ", Reason(tiers, choice, targets, target, findings_of)));
  return finding;
}

}  // namespace spvfit
