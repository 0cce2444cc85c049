#include "rules/needs/device_needs.h"

#include <algorithm>

#include "profiles/model/opencl_environment.h"

namespace spvfit {

std::string LimitNeed::LimitName() const {
  // Each API's NameOf is found by the type of its argument.
  return std::visit([](auto it) { return NameOf(it); }, limit);
}

void DeviceNeeds::Require(std::initializer_list<vk::Condition> any_of, std::string_view what,
                          std::string_view vuid, Site site) {
  const auto known = std::ranges::find_if(features, [&](const FeatureNeed& need) {
    return need.vuid == vuid && std::ranges::equal(need.any_of, any_of);
  });
  if (known == features.end())
    features.push_back({any_of, std::string(what), std::string(vuid), site});
}

}  // namespace spvfit
