#include "rules/needs/device_needs.h"

#include <algorithm>
#include <array>

#include "profiles/model/opencl_environment.h"

namespace spvfit {
namespace {

struct AccessRule {
  std::string_view what;
  std::string_view vuid;
};

// By vk::Access. Each rule is about a view, whose format must be the one that the shader declares
// (Vulkan, "Compatibility Between SPIR-V Image Formats and Vulkan Formats"). Every command that
// runs a shader has vkCmdDispatch's rules, under the same numbers.
constexpr auto kAccessRules = std::to_array<AccessRule>({
    {"a storage image", "VUID-VkImageViewCreateInfo-usage-02275"},
    {"an atomic on a storage image", "VUID-vkCmdDispatch-None-02691"},
    {"a storage texel buffer", "VUID-VkBufferViewCreateInfo-format-08779"},
    {"an atomic on a storage texel buffer", "VUID-vkCmdDispatch-None-07888"},
    {"a uniform texel buffer", "VUID-VkBufferViewCreateInfo-format-08778"},
});
static_assert(kAccessRules.size() == vk::kAccessNames.size());

}  // namespace

std::string_view FormatNeed::what() const {
  return kAccessRules[static_cast<size_t>(use.access)].what;
}
std::string_view FormatNeed::vuid() const {
  return kAccessRules[static_cast<size_t>(use.access)].vuid;
}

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
