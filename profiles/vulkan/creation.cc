#include "profiles/vulkan/creation.h"

#include <algorithm>
#include <array>
#include <map>
#include <tuple>

#include "profiles/vulkan/versions.h"

namespace spvfit::vk {
namespace {

// An extension needs every condition of one of its ways.
struct Dependency {
  Extension extension;
  int way;
  Condition condition;
};

#include "profiles/vulkan/creation.inc"

constexpr auto kCompanions = std::to_array<Companion>({
    // VUID-VkPhysicalDeviceVariablePointersFeatures-variablePointers-01431
    {Feature::variablePointers, Feature::variablePointersStorageBuffer},
    // VUID-VkPhysicalDeviceMultiviewFeatures-multiviewGeometryShader-00580, and 00581
    {Feature::multiviewGeometryShader, Feature::multiview},
    {Feature::multiviewTessellationShader, Feature::multiview},
    // VUID-VkPhysicalDeviceMeshShaderFeaturesEXT-multiviewMeshShader-07032, and 07033
    {Feature::multiviewMeshShader, Feature::multiview},
    {Feature::primitiveFragmentShadingRateMeshShader, Feature::primitiveFragmentShadingRate},
    // VUID-vkCreateAccelerationStructureKHR-accelerationStructure-03611: rays need something to
    // hit.
    {Feature::rayQuery, Feature::accelerationStructure},
    {Feature::rayTracingPipeline, Feature::accelerationStructure},
    // VUID-vkGetAccelerationStructureDeviceAddressKHR-pInfo-09542 and
    // VUID-vkGetBufferDeviceAddress-bufferDeviceAddress-03324: a build takes its inputs by address.
    {Feature::accelerationStructure, Feature::bufferDeviceAddress},
    // VUID-VkDeviceCreateInfo-ppEnabledExtensionNames-04476, 02831 to 02835, and 10858. They bind
    // once the chain has a catch-all struct, which the application may add for reasons of its own.
    {Extension::KHR_draw_indirect_count, Feature::drawIndirectCount, 2},
    {Extension::KHR_sampler_mirror_clamp_to_edge, Feature::samplerMirrorClampToEdge, 2},
    {Extension::EXT_sampler_filter_minmax, Feature::samplerFilterMinmax, 2},
    {Extension::KHR_push_descriptor, Feature::pushDescriptor, 4},
    {Extension::KHR_shader_draw_parameters, Feature::shaderDrawParameters, 2},
    {Extension::EXT_descriptor_indexing, Feature::descriptorIndexing, 2},
    {Extension::EXT_shader_viewport_index_layer, Feature::shaderOutputViewportIndex, 2},
    {Extension::EXT_shader_viewport_index_layer, Feature::shaderOutputLayer, 2},
});

constexpr auto kExclusions = std::to_array<Exclusion>({
    {Extension::KHR_buffer_device_address, Extension::EXT_buffer_device_address,
     "VUID-VkDeviceCreateInfo-ppEnabledExtensionNames-03328"},
    {Feature::bufferDeviceAddress, Extension::EXT_buffer_device_address,
     "VUID-VkDeviceCreateInfo-pNext-04748"},
    {Feature::shadingRateImage, Feature::pipelineFragmentShadingRate,
     "VUID-VkDeviceCreateInfo-shadingRateImage-04478"},
    {Feature::shadingRateImage, Feature::primitiveFragmentShadingRate,
     "VUID-VkDeviceCreateInfo-shadingRateImage-04479"},
    {Feature::shadingRateImage, Feature::attachmentFragmentShadingRate,
     "VUID-VkDeviceCreateInfo-shadingRateImage-04480"},
    {Feature::fragmentDensityMap, Feature::pipelineFragmentShadingRate,
     "VUID-VkDeviceCreateInfo-fragmentDensityMap-04481"},
    {Feature::fragmentDensityMap, Feature::primitiveFragmentShadingRate,
     "VUID-VkDeviceCreateInfo-fragmentDensityMap-04482"},
    {Feature::fragmentDensityMap, Feature::attachmentFragmentShadingRate,
     "VUID-VkDeviceCreateInfo-fragmentDensityMap-04483"},
});

Property FirstAxis(Property property) {
  return static_cast<Property>(static_cast<size_t>(property) - InfoOf(property).axis);
}

template <typename T>
std::vector<Slot> SlotsIn(std::span<const StructMember<T>> members, T value, int api_minor) {
  std::vector<Slot> slots;
  for (const StructMember<T>& member : members) {
    if (member.value != value) continue;
    for (const StructSource& source : StructSources()) {
      const bool too_new =
          source.provider.kind == Condition::kApi && source.provider.api_minor() > api_minor;
      if (source.canonical == member.structure && !too_new)
        slots.push_back({source, member.member});
    }
  }
  // A provider may have several names for a struct; all but the best are old misspellings.
  std::ranges::stable_sort(slots, {}, [](const Slot& slot) {
    const StructSource& it = slot.source;
    return std::tuple(AuthorOf(it.provider), !it.name.starts_with("VkPhysicalDeviceVulkan1"),
                      !it.name.starts_with(it.canonical));
  });
  return slots;
}

// Every way to meet both sides: each way of `left` joined to each way of `right`.
std::vector<Conditions> Both(const std::vector<Conditions>& left,
                             const std::vector<Conditions>& right) {
  std::vector<Conditions> ways;
  for (const Conditions& one : left) {
    for (const Conditions& other : right) ways.emplace_back(one).insert(other.begin(), other.end());
  }
  return ways;
}

// Drops each way that is a superset of another way.
std::vector<Conditions> Least(const std::vector<Conditions>& ways) {
  std::vector<Conditions> least;
  for (const Conditions& way : ways) {
    if (std::ranges::any_of(least, [&](auto& kept) { return std::ranges::includes(way, kept); }))
      continue;
    std::erase_if(least, [&](const Conditions& kept) { return std::ranges::includes(kept, way); });
    least.push_back(way);
  }
  return least;
}

std::vector<Conditions> Prerequisites(Condition condition, int api_minor) {
  std::vector<Conditions> ways;
  if (condition.kind == Condition::kExtension) {
    std::map<int, std::vector<Conditions>> by_number;
    for (const Dependency& it : kDependencies) {
      if (it.extension != condition.extension()) continue;
      std::vector<Conditions>& way = by_number.try_emplace(it.way, 1).first->second;
      way = Both(way, WaysTo(it.condition, api_minor));
    }
    for (const auto& [number, some] : by_number) ways.insert(ways.end(), some.begin(), some.end());
    return ways;
  }
  for (const Slot& slot : condition.kind == Condition::kFeature
                              ? SlotsOf(condition.feature(), api_minor)
                              : SlotsOf(condition.property(), api_minor)) {
    std::ranges::move(WaysTo(slot.source.provider, api_minor), std::back_inserter(ways));
    // Going on would lead from a promoted extension's companion back to that extension.
    if (slot.source.provider.kind == Condition::kApi) break;
  }
  return ways;
}

}  // namespace

bool IsKnownVersion(int api_minor) { return api_minor >= 0 && api_minor <= LatestApiMinor(); }

bool IsInstanceExtension(Extension extension) {
  return std::ranges::count(kInstanceExtensions, extension) != 0;
}

bool IsProvisional(Extension extension) {
  return std::ranges::count(kProvisionalExtensions, extension) != 0;
}

bool IsExtent(Property property) { return std::ranges::count(kExtents, FirstAxis(property)) != 0; }

Author AuthorOf(Condition condition) {
  if (condition.kind != Condition::kExtension) return Author::kCore;
  const std::string_view name = NameOf(condition.extension());
  if (name.starts_with("VK_KHR_")) return Author::kKhr;
  return name.starts_with("VK_EXT_") ? Author::kExt : Author::kVendor;
}

std::vector<Slot> SlotsOf(Feature feature, int api_minor) {
  return SlotsIn(FeatureMembers(), feature, api_minor);
}

std::vector<Slot> SlotsOf(Property property, int api_minor) {
  return SlotsIn(PropertyMembers(), FirstAxis(property), api_minor);
}

std::vector<Conditions> WaysTo(Condition condition, int api_minor) {
  if (condition.kind == Condition::kApi)
    return std::vector<Conditions>(condition.api_minor() <= api_minor ? 1 : 0);
  std::vector<Conditions> ways = Both({{condition}}, Prerequisites(condition, api_minor));
  for (const Companion& it : kCompanions) {
    if (it.of == condition && it.since_api_minor <= api_minor)
      ways = Both(ways, WaysTo(it.feature, api_minor));
  }
  return Least(ways);
}

std::span<const Companion> Companions() { return kCompanions; }

std::span<const Exclusion> Exclusions() { return kExclusions; }

}  // namespace spvfit::vk
