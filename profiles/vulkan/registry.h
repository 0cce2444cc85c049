// What Vulkan-Headers' vk.xml says, as tables that generate.cc writes at build time.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/grammar/sets.h"
#include "profiles/vulkan/enums.h"

namespace spvfit::vk {

enum class PropertyType : uint8_t {
  kCount,
  kSigned,
  kBoolean,
  kStages,
  kSubgroupOperations,
  kIndependence
};

// Which way a more capable device differs.
enum class Better : uint8_t { kMore, kLess, kNeither };

// A limit or other property. Each axis of an array is a Property of its own, such as
// maxComputeWorkGroupSize_0, and the axes are consecutive.
struct PropertyInfo {
  std::string_view name;
  PropertyType type;
  Better better;
  uint8_t axis;
  uint8_t axes;
};

std::span<const PropertyInfo> AllProperties();
inline const PropertyInfo& InfoOf(Property property) {
  return AllProperties()[static_cast<size_t>(property)];
}

inline Property OnAxis(Property first, size_t axis) {
  return static_cast<Property>(static_cast<size_t>(first) + axis);
}

// With its axis, as in "maxComputeWorkGroupSize[0]".
std::string NameOf(Property property);

// Where two extensions share a member's name, the less standard member gains its vendor's tag, as
// in meshShaderNV and maxMeshOutputVerticesNV.
std::string_view NameOf(Feature feature);

struct ExtensionInfo {
  // With the "VK_" that the enumerator lacks.
  std::string_view name;
  // The minor version of Vulkan that the extension became part of.
  std::optional<int> promoted_to;
};

const ExtensionInfo& InfoOf(Extension extension);
inline std::string_view NameOf(Extension extension) { return InfoOf(extension).name; }

using FeatureSet = EnumSet<Feature, kFeatureCount>;
using ExtensionSet = EnumSet<Extension, kExtensionCount>;
using PropertySet = EnumSet<Property, kPropertyCount>;

// The bits or enumerators of a property's type, under their full names; aliases come last.
struct NamedValue {
  std::string_view name;
  int64_t value;
};

std::span<const NamedValue> ValuesOf(PropertyType type);
// The value of a name that must exist, such as "VK_SHADER_STAGE_VERTEX_BIT".
int64_t ValueNamed(PropertyType type, std::string_view name);

// Format has only the formats that a shader can declare.
struct FormatInfo {
  // With the "VK_FORMAT_" that the enumerator lacks.
  std::string_view name;
  // As a VkFormat.
  int64_t value;
  spv::ImageFormat spirv;
};

using FormatSet = EnumSet<Format, kFormatCount>;

const FormatInfo& InfoOf(Format format);
inline std::string_view NameOf(Format format) { return InfoOf(format).name; }
// Empty for ImageFormat::Unknown.
std::optional<Format> FormatOf(spv::ImageFormat spirv);

// VkFormatFeatureFlagBits.
std::span<const NamedValue> FormatFeatureBits();

// One thing that a device has or lacks.
struct Condition {
  // In the order in which they make good subjects for a finding.
  enum Kind : uint8_t { kFeature, kBits, kExtension, kApi };

  // Always met.
  constexpr Condition() : Condition(kApi, 0, 0) {}
  // NOLINTBEGIN(*-explicit-*): lists of conditions are written as lists of these
  constexpr Condition(Feature feature) : Condition(kFeature, static_cast<uint16_t>(feature), 0) {}
  constexpr Condition(Extension extension)
      : Condition(kExtension, static_cast<uint16_t>(extension), 0) {}
  // NOLINTEND(*-explicit-*)
  // Vulkan 1.`minor` or later.
  static constexpr Condition Api(int minor) { return {kApi, static_cast<uint16_t>(minor), 0}; }
  // A mask that has all of `bits`, or a Boolean property that is true.
  static constexpr Condition Bits(Property property, int64_t bits = 1) {
    return {kBits, static_cast<uint16_t>(property), static_cast<uint32_t>(bits)};
  }

  Feature feature() const { return static_cast<Feature>(index); }
  Extension extension() const { return static_cast<Extension>(index); }
  Property property() const { return static_cast<Property>(index); }
  int api_minor() const { return index; }

  friend auto operator<=>(const Condition&, const Condition&) = default;

  Kind kind;
  uint16_t index;
  uint32_t bits;

 private:
  constexpr Condition(Kind kind_in, uint16_t index_in, uint32_t bits_in)
      : kind(kind_in), index(index_in), bits(bits_in) {}
};

// The feature, property or extension; "apiVersion" for a version.
std::string SubjectOf(Condition condition);
// Such as "shaderInt64", "Vulkan 1.2" or "VK_SUBGROUP_FEATURE_VOTE_BIT in
// subgroupSupportedOperations".
std::string Describe(Condition condition);

// One of the ways in which a device can allow a SPIR-V capability or extension.
template <typename T>
struct Enable {
  T enabled;
  Condition condition;
};

// The rows of one capability or extension are consecutive. Vulkan forbids what has no row.
std::span<const Enable<Capability>> CapabilityEnables();
std::span<const Enable<spvfit::Extension>> ExtensionEnables();

// The conditions that enable a capability or an extension, best subject for a finding first.
std::vector<Condition> EnablesOf(Capability capability);
std::vector<Condition> EnablesOf(spvfit::Extension extension);

// A feature that a device must have if it meets both conditions.
struct MandatoryFeature {
  Feature feature;
  Condition api;
  Condition depends;
};

std::span<const MandatoryFeature> MandatoryFeatures();

// A name of a feature or property struct, and a version or extension that provides that name.
struct StructSource {
  std::string_view name;
  // The same as `name`, unless that is an alias.
  std::string_view canonical;
  // Its VkStructureType; empty for VkPhysicalDeviceFeatures and VkPhysicalDeviceLimits.
  std::string_view structure_type;
  Condition provider;
};

// Sorted by name.
std::span<const StructSource> StructSources();

template <typename T>
struct StructMember {
  // The canonical name.
  std::string_view structure;
  std::string_view member;
  // For an array, its first axis.
  T value;
};

// Each struct's members are consecutive.
std::span<const StructMember<Feature>> FeatureMembers();
std::span<const StructMember<Property>> PropertyMembers();

}  // namespace spvfit::vk
