#include "profiles/yaml/removals.h"

#include <optional>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "profiles/model/target.h"
#include "profiles/yaml/names.h"

namespace spvfit {
namespace {

using Value = YamlReader::Value;

// One name can be both a capability and a feature: MultiViewport, say.
struct Removal {
  const Value* item;
  std::optional<Capability> capability;
  std::optional<Extension> extension;
  std::optional<vk::Feature> feature;
  std::optional<vk::Extension> vulkan_extension;
};

Removal Identify(YamlReader& yaml, const Value& item, bool vulkan) {
  const std::string name = yaml.Text(item);
  const Removal removal = {&item, CapabilityNames().Find(name), ExtensionNames().Find(name),
                           vulkan ? FeatureNames().Find(name) : std::nullopt,
                           vulkan ? VulkanExtensionNames().Find(name) : std::nullopt};
  if (removal.capability || removal.extension || removal.feature || removal.vulkan_extension)
    return removal;
  std::vector<std::string_view> known =
      AllOf({CapabilityNames().names(), ExtensionNames().names(), PropertyNames().names()});
  if (vulkan)
    known = AllOf(
        {known, FeatureNames().names(), VulkanExtensionNames().names(), FormatNames().names()});
  yaml.FailUnknown(item, "name", name, known);
  return removal;
}

void Erase(const Removal& removal, Profile& profile) {
  if (removal.capability) profile.capabilities.erase(*removal.capability);
  if (removal.extension) profile.extensions.erase(*removal.extension);
  if (!profile.vulkan) return;
  if (removal.vulkan_extension) profile.vulkan->extensions.erase(*removal.vulkan_extension);
  if (removal.feature) {
    profile.vulkan->features.erase(*removal.feature);
    profile.vulkan->unknown_features.erase(*removal.feature);
  }
}

// Each of these gives the words that follow "which", or nothing if the target lacks the thing.

template <typename T>
std::string EnabledBy(const Target& target, std::span<const vk::Enable<T>> enables, T thing) {
  for (const auto& [enabled, condition] : enables) {
    if (enabled == thing && target.Meets(condition) == Offer::kYes)
      return absl::StrCat(vk::Describe(condition), " enables");
  }
  return "";
}

std::string WhyOffered(const Target& target, Capability capability) {
  if (target.api() == Api::kVulkan) return EnabledBy(target, vk::CapabilityEnables(), capability);
  for (const Capability other : target.profile().capabilities) {
    if (target.api() == Api::kPlain && ImpliedBy(other).contains(capability))
      return absl::StrCat(NameOf(other), " implies");
  }
  return target.Offers(capability) == Offer::kYes ? "the API section brings" : "";
}

std::string WhyOffered(const Target& target, Extension extension) {
  if (target.api() == Api::kVulkan) return EnabledBy(target, vk::ExtensionEnables(), extension);
  if (target.Offers(extension) != Offer::kYes) return "";
  const Version core = InfoOf(extension).absorbed_in;
  return target.api() == Api::kPlain && core <= target.version()
             ? absl::StrCat("is part of SPIR-V ", ToString(core))
             : "the API section brings";
}

std::string WhyOffered(const Target& target, vk::Feature feature) {
  for (const vk::MandatoryFeature& it : vk::MandatoryFeatures()) {
    if (it.feature != feature || target.Meets(it.api) != Offer::kYes ||
        target.Meets(it.depends) != Offer::kYes)
      continue;
    return absl::StrCat(
        vk::Describe(it.api), " requires",
        it.depends == it.api ? "" : " of a device with " + vk::Describe(it.depends));
  }
  return "";
}

template <typename T>
void CheckGone(YamlReader& yaml, const Value& item, const Target& target, std::optional<T> thing) {
  if (!thing) return;
  const std::string why = WhyOffered(target, *thing);
  if (!why.empty())
    yaml.Fail(item, absl::StrCat("cannot remove ", NameOf(*thing), ", which ", why));
}

}  // namespace

void ApplyRemovals(YamlReader& yaml, std::span<const Value> items, Profile& profile) {
  std::vector<Removal> removals;
  for (const Value& item : items) {
    if (profile.private_extensions.erase(yaml.Text(item)) == 0)
      removals.push_back(Identify(yaml, item, profile.vulkan.has_value()));
  }
  if (removals.empty() || !yaml.status().ok()) return;
  for (const Removal& removal : removals) {
    // What a capability implied stays, unless that is removed too. An API implies nothing.
    if (!profile.vulkan && !profile.opencl && removal.capability &&
        profile.capabilities.contains(*removal.capability))
      profile.capabilities |= ImpliedBy(*removal.capability);
  }
  for (const Removal& removal : removals) Erase(removal, profile);
  const Target target(profile);
  for (const Removal& removal : removals) {
    CheckGone(yaml, *removal.item, target, removal.feature);
    CheckGone(yaml, *removal.item, target, removal.capability);
    CheckGone(yaml, *removal.item, target, removal.extension);
  }
}

}  // namespace spvfit
