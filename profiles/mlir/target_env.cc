#include "profiles/mlir/target_env.h"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "profiles/model/opencl_environment.h"
#include "profiles/model/target.h"
#include "profiles/vulkan/versions.h"

namespace spvfit::mlir {
namespace {

// What an attribute's lists show of the features that enable SPIR-V.
template <typename Feature>
class Evidence {
 public:
  explicit Evidence(const Profile& plain) : plain_(plain) {}

  // A device accepts the capability or extension if it has any of `features`.
  void Weigh(Capability it, const std::vector<Feature>& features) {
    Weigh(plain_.capabilities.contains(it), !SpellingOf(it).empty(), features);
  }
  void Weigh(Extension it, const std::vector<Feature>& features) {
    // MLIR need not list an extension that the version has absorbed.
    Weigh(plain_.extensions.contains(it),
          HasExtension(NameOf(it)) && InfoOf(it).absorbed_in > plain_.version, features);
  }

  Offer Of(const Feature& feature) const {
    const auto found = offers_.find(feature);
    return found != offers_.end() ? found->second : Offer::kUnknown;
  }
  const std::map<Feature, Offer>& offers() const { return offers_; }

 private:
  void Weigh(bool listed, bool expected_in_list, const std::vector<Feature>& features) {
    if (listed && features.size() == 1) offers_[features.front()] = Offer::kYes;
    if (listed || !expected_in_list) return;
    for (const Feature& it : features) offers_.emplace(it, Offer::kNo);
  }

  const Profile& plain_;
  std::map<Feature, Offer> offers_;
};

// The oldest Vulkan that takes the version, and that takes no later one.
VulkanProfile OldestVulkan(Version version) {
  VulkanProfile vulkan = {.api_minor = vk::LowestApiMinor(version)};
  if (vk::HighestSpirv(vulkan.api_minor) > version) {
    --vulkan.api_minor;
  } else if (vk::HighestSpirv(vulkan.api_minor) < version) {
    vulkan.extensions.insert(vk::Extension::KHR_spirv_1_4);
  }
  return vulkan;
}

Evidence<vk::Condition> VulkanEvidence(const Profile& plain, int api_minor) {
  Evidence<vk::Condition> evidence(plain);
  const auto weigh = [&](auto enabled) {
    std::vector<vk::Condition> conditions = vk::EnablesOf(enabled);
    std::erase_if(conditions, [&](vk::Condition it) {
      return it.kind == vk::Condition::kApi && it.api_minor() > api_minor;
    });
    if (std::ranges::count(conditions, vk::Condition::kApi, &vk::Condition::kind) == 0)
      evidence.Weigh(enabled, conditions);
  };
  for (const Capability it : CapabilitySet::All()) weigh(it);
  for (const Extension it : ExtensionSet::All()) weigh(it);
  return evidence;
}

Profile ForVulkan(Profile profile, const std::optional<std::set<CooperativeMatrix>>& matrices) {
  VulkanProfile vulkan = OldestVulkan(profile.version.value());
  vulkan.cooperative_matrices = matrices;
  vulkan.unknown_properties = vk::PropertySet::All();
  const Evidence evidence = VulkanEvidence(profile, vulkan.api_minor);
  for (const auto& [condition, offer] : evidence.offers()) {
    if (condition.kind == vk::Condition::kBits)
      vulkan.unknown_properties.erase(condition.property());
    if (offer != Offer::kYes) continue;
    if (condition.kind == vk::Condition::kBits)
      profile.limits[condition.property()] |= condition.bits;
    if (condition.kind == vk::Condition::kExtension)
      vulkan.extensions.insert(condition.extension());
    if (condition.kind == vk::Condition::kFeature) vulkan.features.insert(condition.feature());
  }
  for (const auto& [property, value] : profile.limits) vulkan.unknown_properties.erase(property);

  profile.vulkan = vulkan;
  const Target least(profile);
  for (const vk::Feature feature : vk::FeatureSet::All() - vulkan.features) {
    // A mandatory feature is in doubt if the attribute does not list what the feature enables.
    const bool mandatory = least.Meets(feature) == Offer::kYes;
    if (evidence.Of(feature) == (mandatory ? Offer::kNo : Offer::kUnknown))
      profile.vulkan->unknown_features.insert(feature);
  }
  for (const vk::FormatUse use : vk::FormatUseSet::All()) {
    if (least.Offers(use) != Offer::kYes) profile.vulkan->formats.unknown.insert(use);
  }
  return profile;
}

Evidence<std::string_view> OpenClEvidence(const Profile& plain) {
  Evidence<std::string_view> evidence(plain);
  const auto weigh = [&](auto enabled) {
    std::vector<std::string_view> options = cl::OptionsFor(enabled);
    // The rest are other names for these.
    std::erase_if(options, [](std::string_view it) { return cl::FindOption(it) == nullptr; });
    evidence.Weigh(enabled, options);
  };
  for (const Capability it : CapabilitySet::All()) weigh(it);
  for (const Extension it : ExtensionSet::All()) weigh(it);
  return evidence;
}

Profile ForOpenCl(Profile profile) {
  // OpenCL 3.0 demands the least of a device, and only an embedded device may lack Int64.
  const OpenClProfile least = {.api = cl::Api::k3_0,
                               .embedded = !profile.capabilities.contains(Capability::Int64)};
  OpenClProfile device = least;
  for (uint8_t minor = 0; Version{minor} <= profile.version; ++minor)
    device.il_versions.insert({minor});
  const Evidence evidence = OpenClEvidence(profile);
  for (const cl::Option& option : cl::AllOptions()) {
    if (option.name == cl::kSpirvQueries || cl::Has(least, option.name) == Offer::kYes) continue;
    if (const Offer offer = evidence.Of(option.name); offer != Offer::kNo)
      (offer == Offer::kYes ? device.options : device.unknown).emplace(option.name);
  }
  for (const ResourceLimit& limit : kResourceLimits) {
    for (size_t axis = 0; limit.opencl && axis < limit.axes(); ++axis)
      device.limits[limit.OpenClAxis(axis)] = profile.limits.at(vk::OnAxis(limit.property, axis));
  }
  for (const cl::LimitQuery& query : cl::kLimitQueries) {
    if (!device.limits.contains(query.first)) device.unknown.emplace(query.name);
  }
  profile.limits.clear();
  profile.opencl = std::move(device);
  return profile;
}

}  // namespace

Profile ToProfile(const TargetEnv& env) {
  Profile plain = env.plain;
  // In MLIR a capability brings those that it implies (TargetAndABI.cpp, TargetEnv).
  plain.capabilities = WithImplied(plain.capabilities);
  // The rows are Vulkan's, and only a Vulkan profile is held to them.
  const bool has_vulkans_rows = env.client == Client::kUnknown && env.matrices &&
                                plain.capabilities.contains(Capability::Shader);
  if (env.client == Client::kVulkan || has_vulkans_rows)
    return ForVulkan(std::move(plain), env.matrices);
  return env.client == Client::kOpenCl ? ForOpenCl(std::move(plain)) : plain;
}

}  // namespace spvfit::mlir
