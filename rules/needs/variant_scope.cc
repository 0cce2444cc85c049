#include "rules/needs/variant_scope.h"

#include <algorithm>

#include "absl/algorithm/container.h"
#include "absl/container/inlined_vector.h"
#include "rules/needs/module_needs.h"

namespace spvfit {

std::optional<int64_t> StatedValue(const Target& target, vk::Property property) {
  const PropertyValue value = target.ValueOf(property);
  return value.exact && target.profile().limits.contains(property) ? value.guaranteed
                                                                   : std::nullopt;
}

Offer HoldsFor(const VariantNeeds& variant, const Target& target) {
  const VariantScope& scope = variant.scope;
  if ((!scope.profiles.empty() && !absl::c_linear_search(scope.profiles, target.name())) ||
      absl::c_linear_search(scope.excluded_profiles, target.name()))
    return Offer::kNo;
  absl::InlinedVector<int64_t, 4> stated;
  for (const vk::Property property : scope.properties) {
    const std::optional<int64_t> value = StatedValue(target, property);
    if (!value) return Offer::kUnknown;
    stated.push_back(*value);
  }
  const auto is_stated = [&](const auto& values) { return std::ranges::equal(values, stated); };
  if (is_stated(scope.values)) return Offer::kYes;
  return std::ranges::any_of(scope.measured_values, is_stated) ? Offer::kNo : Offer::kUnknown;
}

}  // namespace spvfit
