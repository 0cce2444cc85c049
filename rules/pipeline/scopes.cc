#include "rules/pipeline/scopes.h"

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "absl/algorithm/container.h"

namespace spvfit {
namespace {

using Values = std::vector<int64_t>;

// The values of `a`'s properties, and then of those that only `b` has. Empty if a property of both
// has two values.
std::optional<Values> Merged(const VariantScope& a, Values of_a, const VariantScope& b,
                             const Values& of_b) {
  for (size_t i = 0; i < b.properties.size(); ++i) {
    const auto shared = std::ranges::find(a.properties, b.properties[i]);
    if (shared == a.properties.end()) {
      of_a.push_back(of_b[i]);
    } else if (of_a[shared - a.properties.begin()] != of_b[i]) {
      return std::nullopt;
    }
  }
  return of_a;
}

// False if no device has the values of both.
bool AddProperties(const VariantScope& a, const VariantScope& b, VariantScope& both) {
  if (a.properties.empty() || b.properties.empty()) {
    const VariantScope& only = a.properties.empty() ? b : a;
    both.properties = only.properties;
    both.values = only.values;
    both.measured_values = only.measured_values;
    return true;
  }
  if (a.is_measured() && b.is_measured()) {
    const std::optional<Values> values = Merged(a, a.values, b, b.values);
    if (!values) return false;
    both.values = *values;
  }
  both.properties = a.properties;
  for (const vk::Property it : b.properties) {
    if (!absl::c_linear_search(a.properties, it)) both.properties.push_back(it);
  }
  for (const Values& of_a : a.measured_values) {
    for (const Values& of_b : b.measured_values) {
      if (const auto values = Merged(a, of_a, b, of_b)) both.measured_values.push_back(*values);
    }
  }
  return true;
}

}  // namespace

std::optional<VariantScope> Intersection(const VariantScope& a, const VariantScope& b) {
  VariantScope both = {.profiles = a.profiles.empty() ? b.profiles : a.profiles,
                       .excluded_profiles = a.excluded_profiles};
  both.excluded_profiles.insert(both.excluded_profiles.end(), b.excluded_profiles.begin(),
                                b.excluded_profiles.end());
  if (!both.profiles.empty()) {
    std::erase_if(both.profiles, [&](const std::string& it) {
      return absl::c_linear_search(both.excluded_profiles, it) ||
             (!b.profiles.empty() && !absl::c_linear_search(b.profiles, it));
    });
    if (both.profiles.empty()) return std::nullopt;
  }
  if (!AddProperties(a, b, both)) return std::nullopt;
  return both;
}

}  // namespace spvfit
