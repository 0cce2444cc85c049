#pragma once

#include <string_view>

#include "rules/joint/kinds.h"

namespace spvfit {

// A use of an upper limit, of which the amount depends on the target.
struct LimitUse {
  Offer OfferOf(const Target& target) const;
  // `unit` follows the amount.
  Finding Word(const Judgement& judgement, std::string_view unit) const;

  vk::Property limit{};
  Amount best;
  // The amount if what the profile leaves open turns out badly.
  Amount worst;
};

}  // namespace spvfit
