#include "profiles/model/target.h"

#include <algorithm>
#include <utility>

#include "profiles/model/vulkan_limits.h"
#include "profiles/vulkan/required_limits.h"
#include "profiles/vulkan/versions.h"

namespace spvfit {
namespace {

using enum vk::Property;

// The limits that a plain profile has unless it states them, at the minimums of Vulkan 1.0.
constexpr vk::PropertySet kPlainDefaults = {maxComputeWorkGroupInvocations,
                                            maxComputeWorkGroupSize_0, maxComputeWorkGroupSize_1,
                                            maxComputeWorkGroupSize_2, maxComputeSharedMemorySize};

// What vk.xml is too old to allow or to forbid.
std::pair<CapabilitySet, ExtensionSet> NewerThanRegistry() {
  ExtensionSet extensions;
  for (const Extension it : ExtensionSet::All()) {
    if (vk::IsNewerThanRegistry(it)) extensions.insert(it);
  }
  CapabilitySet capabilities;
  for (const Token& it : AllCapabilities()) {
    if (extensions.contains_any(it.requirement().extensions))
      capabilities.insert(static_cast<Capability>(it.value));
  }
  return {capabilities, extensions};
}

}  // namespace

Target::Target(Profile profile)
    : profile_(std::move(profile)),
      version_(profile_.version.value_or(k1_0)),
      capabilities_{profile_.capabilities},
      extensions_{profile_.extensions} {
  if (api() == Api::kVulkan) {
    ResolveVulkan();
  } else if (api() == Api::kOpenCl) {
    ResolveOpenCl();
  } else {
    ResolvePlain();
  }
}

Api Target::api() const {
  if (profile_.opencl) return Api::kOpenCl;
  return profile_.vulkan ? Api::kVulkan : Api::kPlain;
}

void Target::ResolvePlain() {
  capabilities_.yes = WithImplied(capabilities_.yes);
  for (const Extension extension : ExtensionSet::All()) {
    if (InfoOf(extension).absorbed_in <= version_) extensions_.yes.insert(extension);
  }
  for (const vk::RequiredLimit& row : vk::RequiredLimits()) {
    if (row.owner == vk::Condition::Api(0) && kPlainDefaults.contains(row.property))
      properties_.Set(row.property, {row.minimum});
  }
  for (const auto& [property, value] : profile_.limits) properties_.Set(property, {value});
}

void Target::ResolveVulkan() {
  const VulkanProfile& vulkan = *profile_.vulkan;
  version_ = std::max(version_, vk::HighestSpirv(vulkan.api_minor, vulkan.extensions));
  features_ = {vulkan.features, vulkan.unknown_features};
  // One mandatory feature may make others so.
  for (size_t known = SIZE_MAX;
       std::exchange(known, features_.yes.size()) != features_.yes.size();) {
    for (const vk::MandatoryFeature& it : vk::MandatoryFeatures()) {
      // Some devices do not conform, so a stated doubt stands.
      if (!features_.yes.contains(it.feature) && !vulkan.unknown_features.contains(it.feature))
        features_.Add(it.feature, std::min(Meets(it.api), Meets(it.depends)));
    }
  }
  ResolveVulkanLimits(*this, properties_);
  for (const auto& [capability, condition] : vk::CapabilityEnables())
    capabilities_.Add(capability, Meets(condition));
  for (const auto& [extension, condition] : vk::ExtensionEnables())
    extensions_.Add(extension, Meets(condition));
  static const auto kNewer = NewerThanRegistry();
  capabilities_.unknown = capabilities_.unknown | kNewer.first;
  extensions_.unknown = extensions_.unknown | kNewer.second;
  ResolveFormats();
}

void Target::ResolveFormats() {
  const StatedFormats& stated = profile_.vulkan->formats;
  formats_ = {stated.offered, stated.unknown};
  for (const auto& [owner, uses] : vk::RequiredFormatUses()) {
    if (const Offer offer = Meets(owner); offer != Offer::kNo)
      (offer == Offer::kYes ? formats_.yes : formats_.unknown) |= uses - stated.denied;
  }
}

Offer Target::Meets(vk::Condition condition) const {
  const auto known = [](bool met) { return met ? Offer::kYes : Offer::kNo; };
  if (condition.kind == vk::Condition::kFeature) return features_.Of(condition.feature());
  if (condition.kind == vk::Condition::kBits) {
    const PropertyValue value = ValueOf(condition.property());
    const bool met = (value.guaranteed.value_or(0) & condition.bits) == condition.bits;
    return met || value.exact ? known(met) : Offer::kUnknown;
  }
  if (!profile_.vulkan) return Offer::kNo;
  if (condition.kind == vk::Condition::kApi)
    return known(profile_.vulkan->api_minor >= condition.api_minor());
  return known(profile_.vulkan->extensions.contains(condition.extension()));
}

PropertyValue Target::ValueOf(vk::Property property, bool for_kernel) const {
  return for_kernel && !profile_.limits.contains(property) ? PropertyValue()
                                                           : properties_.Get(property);
}

}  // namespace spvfit
