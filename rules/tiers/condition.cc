#include "rules/tiers/condition.h"

#include <algorithm>
#include <optional>

#include "profiles/model/opencl_environment.h"

namespace spvfit {
namespace {

// A profile without a `vulkan:` or an `opencl:` section tells of that API only through the
// capabilities that the API's feature would bring.
Offer Best(std::optional<Offer> so_far, Offer offer) {
  return std::max(so_far.value_or(offer), offer);
}

Offer OfferOf(const Target& target, vk::Condition condition) {
  if (target.api() != Api::kPlain)
    return target.api() == Api::kVulkan ? target.Meets(condition) : Offer::kNo;
  std::optional<Offer> best;
  for (const auto& it : vk::CapabilityEnables()) {
    if (it.condition == condition) best = Best(best, target.Offers(it.enabled));
  }
  for (const auto& it : vk::ExtensionEnables()) {
    if (it.condition == condition) best = Best(best, target.Offers(it.enabled));
  }
  return best.value_or(Offer::kUnknown);
}

Offer OfferOf(const Target& target, const std::string& option) {
  if (const auto& opencl = target.profile().opencl) return cl::Has(*opencl, option);
  if (target.api() == Api::kVulkan) return Offer::kNo;
  std::optional<Offer> best;
  if (const cl::Option* known = cl::FindOption(option)) {
    for (const Capability it : known->capabilities) best = Best(best, target.Offers(it));
  }
  return best.value_or(Offer::kUnknown);
}

Offer OfferOf(const Target& target, Capability capability) { return target.Offers(capability); }
Offer OfferOf(const Target& target, Extension extension) { return target.Offers(extension); }

}  // namespace

Offer Offers(const Target& target, const TierCondition& condition) {
  return std::visit([&](const auto& it) { return OfferOf(target, it); }, condition.what);
}

}  // namespace spvfit
