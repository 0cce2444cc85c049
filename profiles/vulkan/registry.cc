#include "profiles/vulkan/registry.h"

#include <algorithm>
#include <stdexcept>

#include "absl/strings/str_cat.h"

namespace spvfit::vk {
namespace {
#include "profiles/vulkan/tables.inc"

template <typename T>
std::vector<Condition> ConditionsIn(std::span<const Enable<T>> table, T enabled) {
  std::vector<Condition> conditions;
  for (const Enable<T>& row : table) {
    if (row.enabled == enabled) conditions.push_back(row.condition);
  }
  std::ranges::stable_sort(conditions, {}, &Condition::kind);
  return conditions;
}
}  // namespace

std::span<const PropertyInfo> AllProperties() { return kProperties; }

std::span<const Enable<Capability>> CapabilityEnables() { return kCapabilityEnables; }
std::span<const Enable<spvfit::Extension>> ExtensionEnables() { return kExtensionEnables; }
std::span<const MandatoryFeature> MandatoryFeatures() { return kMandatoryFeatures; }
std::span<const StructSource> StructSources() { return kStructSources; }
std::span<const StructMember<Feature>> FeatureMembers() { return kFeatureMembers; }
std::span<const StructMember<Property>> PropertyMembers() { return kPropertyMembers; }

std::vector<Condition> EnablesOf(Capability capability) {
  return ConditionsIn(CapabilityEnables(), capability);
}
std::vector<Condition> EnablesOf(spvfit::Extension extension) {
  return ConditionsIn(ExtensionEnables(), extension);
}

std::string_view NameOf(Feature feature) { return kFeatures[static_cast<size_t>(feature)]; }
const ExtensionInfo& InfoOf(Extension extension) {
  return kExtensions[static_cast<size_t>(extension)];
}

const FormatInfo& InfoOf(Format format) { return kFormats[static_cast<size_t>(format)]; }

std::optional<Format> FormatOf(spv::ImageFormat spirv) {
  for (const Format format : FormatSet::All()) {
    if (InfoOf(format).spirv == spirv) return format;
  }
  return std::nullopt;
}

std::span<const NamedValue> FormatFeatureBits() { return kFormatFeatureBits; }

std::span<const NamedValue> ValuesOf(PropertyType type) {
  if (type == PropertyType::kStages) return kStages;
  if (type == PropertyType::kSubgroupOperations) return kSubgroupOperations;
  if (type == PropertyType::kIndependence) return kIndependence;
  return {};
}

int64_t ValueNamed(PropertyType type, std::string_view name) {
  for (const NamedValue& it : ValuesOf(type)) {
    if (it.name == name) return it.value;
  }
  throw std::logic_error(absl::StrCat("vk.xml has no ", name));
}

std::string SubjectOf(Condition condition) {
  if (condition.kind == Condition::kFeature) return std::string(NameOf(condition.feature()));
  if (condition.kind == Condition::kExtension) return std::string(NameOf(condition.extension()));
  return condition.kind == Condition::kBits ? NameOf(condition.property()) : "apiVersion";
}

std::string Describe(Condition condition) {
  if (condition.kind == Condition::kApi) return absl::StrCat("Vulkan 1.", condition.api_minor());
  if (condition.kind == Condition::kBits) {
    for (const NamedValue& it : ValuesOf(InfoOf(condition.property()).type)) {
      if (it.value == condition.bits) return absl::StrCat(it.name, " in ", SubjectOf(condition));
    }
  }
  return SubjectOf(condition);
}

std::string NameOf(Property property) {
  const PropertyInfo& info = InfoOf(property);
  return info.axes == 1 ? std::string(info.name) : absl::StrCat(info.name, "[", info.axis, "]");
}

}  // namespace spvfit::vk
