// Which devices an application gives a variant to.

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "profiles/model/target.h"

namespace spvfit {

struct VariantNeeds;

// The default is every device.
struct VariantScope {
  // By name. The variant is for the first list, unless that is empty, and not for the second.
  std::vector<std::string> profiles;
  std::vector<std::string> excluded_profiles;

  // The variant takes values from these properties of the device.
  std::vector<vk::Property> properties;
  // One for each of `properties`; none if the variant stands in for devices that do not state them.
  std::vector<int64_t> values;
  // The `values` of all the measured variants that came from the same entry of the configuration.
  std::vector<std::vector<int64_t>> measured_values;

  // A variant that is not measured has no needs, since nobody knows its values.
  bool is_measured() const { return values.size() == properties.size(); }

  friend bool operator==(const VariantScope&, const VariantScope&) = default;
};

// Empty unless the profile itself gives the value: a minimum that Vulkan requires is no answer.
std::optional<int64_t> StatedValue(const Target& target, vk::Property property);

// Whether the variant's needs are what the application asks of the target. kUnknown means that the
// application would use a variant of that name, but with values that no variant was measured for.
Offer HoldsFor(const VariantNeeds& variant, const Target& target);

}  // namespace spvfit
