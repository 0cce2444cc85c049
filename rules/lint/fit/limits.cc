#include "rules/lint/fit/limits.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "profiles/model/opencl_environment.h"
#include "support/text/text.h"

namespace spvfit {

LimitUse::LimitUse(const Target& target, const EntryPointNeeds& entry_point, const LimitNeed& need)
    : target_(target), entry_point_(entry_point), need_(need) {
  if (const auto* property = std::get_if<vk::Property>(&need.limit)) {
    limit_ = target.ValueOf(*property, is_kernel());
  } else if (const auto& device = target.profile().opencl) {
    limit_ = cl::ValueOf(*device, std::get<cl::Limit>(need.limit));
  }
}

bool LimitUse::Exceeds(int64_t allowed) const {
  return need_.negative ? need_.value() < allowed : need_.value() > allowed;
}

Standing LimitUse::standing() const {
  const Standing own = OwnStanding();
  if (own == Standing::kWithin) return own;
  if (need_.lifted_by && target_.Meets(*need_.lifted_by) != Offer::kNo) {
    return target_.Meets(*need_.lifted_by) == Offer::kYes ? Standing::kWithin
                                                          : Standing::kLimitUnknown;
  }
  if (!need_.prior) return own;
  const LimitNeed first = {
      .limit = need_.prior->limit, .amount = need_.prior->amount, .relief = need_.prior->relief};
  const Standing prior = LimitUse(target_, entry_point_, first).OwnStanding();
  // Where the prior amount only warns or is left open, a sure failure is still news.
  const bool is_news = prior == Standing::kWithin ||
                       (prior != Standing::kOver && own == Standing::kOver) ||
                       (prior == Standing::kRelieved && own == Standing::kLimitUnknown);
  return is_news ? own : Standing::kWithin;
}

Standing LimitUse::OwnStanding() const {
  const auto [allowed, exact] = limit_;
  if (!allowed && exact) return Standing::kWithin;
  if (allowed && !Exceeds(*allowed)) {
    if (!need_.amount.exact() && !need_.advisory) return Standing::kAmountUnknown;
    return need_.worst_case && need_.worst_case->value() > *allowed ? Standing::kOverIfPadded
                                                                    : Standing::kWithin;
  }
  if (need_.advisory) return exact ? Standing::kOverAdvisory : Standing::kWithin;
  if (need_.relief && target_.Meets(need_.relief->feature) != Offer::kNo) {
    const PropertyValue larger = target_.ValueOf(need_.relief->limit);
    const bool within = larger.guaranteed && !Exceeds(*larger.guaranteed);
    if (within && need_.amount.exact() && target_.Meets(need_.relief->feature) == Offer::kYes)
      return Standing::kRelieved;
    if (within || !larger.exact) return Standing::kLimitUnknown;
  }
  return exact ? Standing::kOver : Standing::kLimitUnknown;
}

int64_t LimitUse::MostThatFits() const {
  const auto unsigned_value = [&](const PropertyValue& limit) {
    const int64_t value = std::max(limit.guaranteed.value_or(0), -INT64_MAX);
    return std::max<int64_t>(need_.negative ? -value : value, 0);
  };
  const int64_t own = unsigned_value(limit_);
  if (!need_.relief) return own;
  const int64_t larger = unsigned_value(target_.ValueOf(need_.relief->limit));
  const LimitNeed lowered = {
      .limit = need_.limit, .amount = Amount(larger), .relief = need_.relief};
  return LimitUse(target_, entry_point_, lowered).standing() == Standing::kRelieved ? larger : own;
}

Finding LimitUse::Word(std::string_view verb, Amount amount) const {
  const std::string limit = need_.LimitName();
  const auto [allowed, exact] = limit_;
  const int64_t needed = need_.negative ? -amount.value() : amount.value();
  const bool lower_bound = !amount.exact() || amount.value() == Amount::kMax;
  const std::string known =
      allowed ? absl::StrCat(exact ? "" : "known only to reach ", Grouped(*allowed)) : "unknown";
  const std::string_view whole = entry_point_.is_pipeline ? "the pipeline" : "the module";
  return {
      .message = absl::StrCat(entry_point_.name.empty() ? whole : entry_point_.name, " ", verb,
                              lower_bound ? " at least " : " ", Grouped(needed), " ", need_.unit,
                              "; ", limit, " is ", known),
      .subject = limit,
      .site = need_.site,
      .entry_point = entry_point_.name,
      .needed = needed,
      .allowed = allowed,
      .vuid = is_kernel() ? "" : need_.vuid,
      .derivation = need_.derivation(),
      .sides = FindingSides(need_.sides),
  };
}

}  // namespace spvfit
