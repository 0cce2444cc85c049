#include "rules/joint/upper_limit.h"

#include "absl/strings/str_cat.h"
#include "support/text/text.h"

namespace spvfit {

Offer LimitUse::OfferOf(const Target& target) const {
  const auto [allowed, stated] = target.ValueOf(limit);
  if (allowed ? worst.exact() && worst.value() <= *allowed : stated) return Offer::kYes;
  return !stated || best.value() <= allowed ? Offer::kUnknown : Offer::kNo;
}

Finding LimitUse::Word(const Judgement& judgement, std::string_view unit) const {
  const auto [allowed, stated] = judgement.target.ValueOf(limit);
  const std::string name = vk::NameOf(limit);
  const std::string least = Grouped(best.value());
  const std::string range =
      best == worst ? least : absl::StrCat(least, " to ", Grouped(worst.value()));
  return {.message = absl::StrCat(judgement.entry_point, " uses ",
                                  worst.exact() ? range : "at least " + least, " ", unit, "; ",
                                  name, " is ", stated ? Grouped(allowed.value_or(0)) : "unknown"),
          .subject = name,
          .needed = best.value(),
          .allowed = stated ? allowed : std::nullopt};
}

}  // namespace spvfit
