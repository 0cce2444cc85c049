#include "profiles/compare/intersect.h"

#include <algorithm>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "profiles/compare/diff.h"
#include "profiles/compare/opencl_common.h"
#include "profiles/vulkan/required_limits.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

using Targets = std::span<const Target>;

template <typename Ask>
Offer Worst(Targets targets, const Ask& ask) {
  Offer worst = Offer::kYes;
  for (const Target& target : targets) worst = std::min(worst, ask(target));
  return worst;
}

template <typename Set>
void KeepCommon(Set& set, const Set& other) {
  std::erase_if(set, [&](const auto& item) { return !other.contains(item); });
}

// A table that one target leaves unknown stays so, unless another has no rows at all.
template <typename Row>
std::optional<std::set<Row>> CommonRows(Targets targets,
                                        std::optional<std::set<Row>> VulkanProfile::* table) {
  std::optional<std::set<Row>> common;
  bool unknown = false;
  for (const Target& target : targets) {
    const auto& rows = (*target.profile().vulkan).*table;
    if (!rows) {
      unknown = true;
    } else if (common) {
      KeepCommon(*common, *rows);
    } else {
      common = rows;
    }
  }
  return unknown && common && !common->empty() ? std::nullopt : common;
}

Profile CommonIdentity(Targets targets) {
  const Profile& first = targets.front().profile();
  Profile common = {.private_extensions = first.private_extensions,
                    .vendor_id = first.vendor_id,
                    .device_id = first.device_id,
                    .device_type = first.device_type};
  std::vector<std::string_view> names;
  for (const Target& target : targets) {
    const Profile& profile = target.profile();
    names.push_back(profile.name);
    KeepCommon(common.private_extensions, profile.private_extensions);
    if (profile.vendor_id != first.vendor_id) common.vendor_id = common.device_id = std::nullopt;
    if (profile.device_id != first.device_id) common.device_id.reset();
    if (profile.device_type != first.device_type) common.device_type = DeviceType::kUnknown;
  }
  common.name = absl::StrJoin(names, "+");
  common.description = absl::StrCat("What is common to ", Listed(names, "and"));
  return common;
}

// VK_KHR_portability_subset restricts a device: a device without it has all of its features.
void AddPortabilitySubset(Targets targets, VulkanProfile& common) {
  constexpr auto kSubset = vk::Extension::KHR_portability_subset;
  const auto is_subset = [](const Target& target) { return target.Meets(kSubset) == Offer::kYes; };
  if (std::ranges::none_of(targets, is_subset)) return;
  common.extensions.insert(kSubset);
  for (const vk::StructMember<vk::Feature>& it : vk::FeatureMembers()) {
    if (it.structure != "VkPhysicalDevicePortabilitySubsetFeaturesKHR") continue;
    const Offer offer = Worst(targets, [&](const Target& target) {
      return is_subset(target) ? target.Meets(it.value) : Offer::kYes;
    });
    common.unknown_features.erase(it.value);
    if (offer != Offer::kNo)
      (offer == Offer::kYes ? common.features : common.unknown_features).insert(it.value);
  }
}

VulkanProfile CommonVulkan(Targets targets) {
  const VulkanProfile& first = *targets.front().profile().vulkan;
  VulkanProfile common = {
      .api_minor = first.api_minor,
      .extensions = first.extensions,
      .cooperative_matrices = CommonRows(targets, &VulkanProfile::cooperative_matrices),
      .cooperative_vectors = CommonRows(targets, &VulkanProfile::cooperative_vectors)};
  for (const Target& target : targets) {
    common.api_minor = std::min(common.api_minor, target.profile().vulkan->api_minor);
    common.extensions = common.extensions & target.profile().vulkan->extensions;
  }
  for (const vk::Feature feature : vk::FeatureSet::All()) {
    const Offer offer = Worst(targets, [&](const Target& target) { return target.Meets(feature); });
    if (offer != Offer::kNo)
      (offer == Offer::kYes ? common.features : common.unknown_features).insert(feature);
  }
  AddPortabilitySubset(targets, common);
  return common;
}

PropertyValue Merge(Api api, vk::Property property, PropertyValue a, PropertyValue b) {
  constexpr PropertyValue kAbsent;
  if (a == kAbsent || b == kAbsent) {
    // Under Vulkan a limit is absent with its feature. Elsewhere an absent limit allows anything.
    if (api == Api::kVulkan || property == vk::Property::subgroupSize) return kAbsent;
    return a == kAbsent ? b : a;
  }
  const vk::PropertyType type = vk::InfoOf(property).type;
  const bool has_bits = type == vk::PropertyType::kBoolean || vk::IsMask(type);
  if (has_bits && (a == PropertyValue{0} || b == PropertyValue{0})) return {0};
  const auto value = a.guaranteed && b.guaranteed
                         ? vk::CommonValue(property, *a.guaranteed, *b.guaranteed)
                         : std::nullopt;
  // An unknown limit, however high it turns out, cannot raise a limit that is known to be lower.
  return {value, value && ((a.exact && b.exact) || a == PropertyValue{value} ||
                           b == PropertyValue{value})};
}

// `implied` is what `common` offers with no limit stated. An array is stated whole or not at all.
void AddLimit(Targets targets, const Target& implied, vk::Property first, Profile& common) {
  std::map<vk::Property, PropertyValue> axes;
  bool worth_stating = false;
  for (size_t axis = 0; axis < vk::InfoOf(first).axes; ++axis) {
    const vk::Property property = vk::OnAxis(first, axis);
    PropertyValue value = targets.front().ValueOf(property);
    for (const Target& target : targets) {
      value = Merge(target.api(), property, value, target.ValueOf(property));
      worth_stating |= value.guaranteed && target.profile().limits.contains(property);
    }
    worth_stating |= value != implied.ValueOf(property);
    axes[property] = value;
  }
  if (!worth_stating) return;
  const bool known =
      std::ranges::all_of(axes, [](const auto& it) { return it.second.guaranteed.has_value(); });
  const bool exact = std::ranges::all_of(axes, [](const auto& it) { return it.second.exact; });
  for (const auto& [property, value] : axes) {
    if (known) common.limits[property] = value.guaranteed.value_or(0);
    if (!exact && common.vulkan) common.vulkan->unknown_properties.insert(property);
  }
}

// States each use of a format of which the common features do not imply the right thing.
void AddFormats(Targets targets, const Target& implied, StatedFormats& common) {
  for (const vk::FormatUse use : vk::FormatUseSet::All()) {
    const Offer offer = Worst(targets, [&](const Target& target) { return target.Offers(use); });
    if (offer == implied.Offers(use)) continue;
    if (offer == Offer::kYes) common.offered.insert(use);
    if (offer == Offer::kUnknown) common.unknown.insert(use);
    if (offer == Offer::kNo) common.denied.insert(use);
  }
}

// Adds the SPIR-V that every target offers but their common API section does not, as when each
// target gets a capability from a different feature.
void AddSpirv(Targets targets, Profile& common) {
  const Version version = std::ranges::min_element(targets, {}, &Target::version)->version();
  if ((!common.vulkan && !common.opencl) || Target(common).version() < version)
    common.version = version;
  const Target implied(common);
  const auto is_lost = [&](auto thing) {
    return implied.Offers(thing) != Offer::kYes && Worst(targets, [&](const Target& target) {
                                                     return target.Offers(thing);
                                                   }) == Offer::kYes;
  };
  for (const Capability capability : CapabilitySet::All()) {
    if (is_lost(capability)) common.capabilities.insert(capability);
  }
  for (const Extension extension : ExtensionSet::All()) {
    if (is_lost(extension)) common.extensions.insert(extension);
  }
}

}  // namespace

absl::StatusOr<Profile> Intersect(Targets targets) {
  const Target& first = targets.front();
  for (const Target& target : targets) {
    if (target.api() != first.api()) {
      return Invalid("cannot intersect ", first.name(), " (", DescribeApi(first), ") with ",
                     target.name(), " (", DescribeApi(target),
                     "): the profiles must be for one API");
    }
  }
  Profile common = CommonIdentity(targets);
  if (first.api() == Api::kVulkan) common.vulkan = CommonVulkan(targets);
  if (first.api() == Api::kOpenCl) {
    auto section = cl::Common(targets);
    if (!section.ok()) return section.status();
    common.opencl = std::move(*section);
  }
  const Target implied(common);
  for (const vk::Property property : vk::PropertySet::All()) {
    if (vk::InfoOf(property).axis == 0) AddLimit(targets, implied, property, common);
  }
  AddSpirv(targets, common);
  if (common.vulkan) AddFormats(targets, Target(common), common.vulkan->formats);
  return common;
}

}  // namespace spvfit
