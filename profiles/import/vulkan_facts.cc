#include "profiles/import/vulkan_facts.h"

#include <algorithm>
#include <bit>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "profiles/model/target.h"
#include "profiles/vulkan/required_limits.h"
#include "profiles/vulkan/versions.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

using Value = JsonReader::Value;
using vk::PropertyType;

std::optional<vk::Extension> ExtensionNamed(std::string_view name) {
  static const auto kByName = [] {
    absl::flat_hash_map<std::string_view, vk::Extension> by_name;
    for (const vk::Extension it : vk::ExtensionSet::All()) by_name.emplace(NameOf(it), it);
    return by_name;
  }();
  const auto found = kByName.find(name);
  return found != kByName.end() ? std::optional(found->second) : std::nullopt;
}

// `Members` is vk::FeatureMembers or vk::PropertyMembers.
template <auto Members>
auto FindMember(std::string_view structure, std::string_view name) {
  using Member = decltype(Members().front().value);
  static const auto kByName = [] {
    absl::flat_hash_map<std::pair<std::string_view, std::string_view>, Member> by_name;
    for (const auto& it : Members()) by_name.try_emplace({it.structure, it.member}, it.value);
    return by_name;
  }();
  const auto found = kByName.find({structure, name});
  return found != kByName.end() ? std::optional(found->second) : std::nullopt;
}

// Only single bits count: exporters list VK_SHADER_STAGE_ALL when any one stage is there.
int64_t ReadMask(JsonReader& json, PropertyType type, const Value& value) {
  std::set<std::string, std::less<>> names;
  int64_t number = 0;
  if (value.is_list()) {
    for (const Value& item : json.Items(value)) names.insert(json.Text(item));
  } else {
    number = json.Integer(value, 0, UINT32_MAX);
  }
  int64_t mask = 0;
  for (const auto& [name, bit] : vk::ValuesOf(type)) {
    if (std::has_single_bit(static_cast<uint64_t>(bit)))
      mask |= names.contains(name) ? bit : number & bit;
  }
  return mask;
}

int64_t ReadEnumerator(JsonReader& json, PropertyType type, const Value& value) {
  const std::string text = value.is_text() ? json.Text(value) : absl::StrCat(json.Integer(value));
  for (const auto& [name, number] : vk::ValuesOf(type)) {
    if (text == name || ParseInteger(text) == number) return number;
  }
  json.Fail(value, absl::StrCat("has the unknown value '", text, "'"));
  return 0;
}

int64_t ReadScalar(JsonReader& json, PropertyType type, const Value& value) {
  if (IsMask(type)) return ReadMask(json, type, value);
  if (type == PropertyType::kIndependence) return ReadEnumerator(json, type, value);
  if (type == PropertyType::kBoolean) return json.Boolean(value) ? 1 : 0;
  if (type == PropertyType::kSigned) return json.Integer(value, INT32_MIN, INT32_MAX);
  return json.Integer(value);
}

std::vector<Value> Axes(JsonReader& json, const Value& value, size_t count) {
  if (count == 1) return {value};
  std::vector<Value> axes =
      value.is_object() ? std::vector{json.Require(value, "width"), json.Require(value, "height")}
                        : json.Items(value);
  if (axes.size() == count) return axes;
  json.Fail(value, absl::StrCat("must be a list of ", count, " numbers"));
  return {};
}

DeviceType ReadDeviceType(JsonReader& json, const Value& value) {
  // After kUnknown, ours are in the order of VkPhysicalDeviceType.
  const std::string text = value.is_text() ? json.Text(value) : absl::StrCat(json.Integer(value));
  for (size_t i = 1; i < kDeviceTypeNames.size(); ++i) {
    if (Folded(text).ends_with(Folded(kDeviceTypeNames[i])) || text == absl::StrCat(i - 1))
      return static_cast<DeviceType>(i);
  }
  return DeviceType::kUnknown;
}

// From a number, which reports may write as signed, or from a list of the names of bits.
bool HasFormatFeature(JsonReader& json, const Value& flags, const vk::NamedValue& bit) {
  if (flags.is_blank()) return false;
  if (!flags.is_list()) return (json.Integer(flags, INT64_MIN) & bit.value) != 0;
  return std::ranges::any_of(json.Items(flags), [&](const Value& item) {
    return absl::StrReplaceAll(json.Text(item),
                               {{"_FEATURE_2_", "_FEATURE_"}, {"_BIT_KHR", "_BIT"}}) == bit.name;
  });
}

// Where neither value is the weaker, the later statement stands.
int64_t Stronger(vk::Property property, int64_t earlier, int64_t later) {
  if (IsMask(InfoOf(property).type)) return earlier | later;
  return CommonValue(property, earlier, later) == later ? earlier : later;
}

}  // namespace

VulkanFacts::VulkanFacts(const Profile& promised)
    : vulkan_(promised.vulkan.value_or(VulkanProfile())), properties_(promised.limits) {}

void VulkanFacts::ReadApiVersion(JsonReader& json, const Value& version) {
  uint32_t major = 0;
  uint32_t minor = 0;
  if (const std::string text = version.is_text() ? json.Text(version) : "";
      text.find('.') != std::string::npos) {
    const std::pair<std::string_view, std::string_view> parts = absl::StrSplit(text, '.');
    if (!absl::SimpleAtoi(parts.first, &major) || !absl::SimpleAtoi(parts.second, &minor))
      major = 0;
  } else {
    const auto packed = static_cast<uint32_t>(json.Integer(version, 0, UINT32_MAX));
    major = packed >> 22U;
    minor = (packed >> 12U) & 0x3FFU;
  }
  if (major != 1) json.Fail(version, "is not a version of Vulkan 1");
  // A later version offers all that the latest known one does.
  vulkan_.api_minor = static_cast<int>(std::min<int64_t>(minor, vk::LatestApiMinor()));
}

void VulkanFacts::AddExtension(std::string_view name) {
  if (const auto extension = ExtensionNamed(name)) vulkan_.extensions.insert(*extension);
}

void VulkanFacts::ReadStruct(JsonReader& json, std::string_view structure, const Value& members) {
  const auto source = std::ranges::find(vk::StructSources(), structure, &vk::StructSource::name);
  if (source == vk::StructSources().end()) return;
  for (const Value& value : json.Entries(members))
    ReadMember(json, source->canonical, value.key, value);
}

void VulkanFacts::ReadMemberOfExtension(JsonReader& json, std::string_view extension,
                                        std::string_view member, const Value& value) {
  const auto known = ExtensionNamed(extension);
  if (!known) return;
  for (const vk::StructSource& source : vk::StructSources()) {
    if (source.provider == *known && ReadMember(json, source.canonical, member, value)) return;
  }
  // An extension with no struct of its own may have gained one when it was promoted.
  if (const std::optional<int> minor = InfoOf(*known).promoted_to)
    ReadMember(json, absl::StrCat("VkPhysicalDeviceVulkan1", *minor, "Features"), member, value);
}

void VulkanFacts::ReadDeviceProperties(JsonReader& json, const Value& members) {
  identity_.name = json.Text(json.Find(members, "deviceName"));
  if (const Value id = json.Find(members, "vendorID"); !id.is_blank())
    identity_.vendor_id = json.Integer(id, 0, UINT32_MAX);
  if (const Value id = json.Find(members, "deviceID"); !id.is_blank())
    identity_.device_id = json.Integer(id, 0, UINT32_MAX);
  if (const Value type = json.Find(members, "deviceType"); !type.is_blank())
    identity_.device_type = ReadDeviceType(json, type);
  ReadStruct(json, "VkPhysicalDeviceLimits", json.Find(members, "limits"));
}

void VulkanFacts::ReadFormat(JsonReader& json, std::string_view format, const Value& members) {
  lists_formats_ = true;
  const std::optional<int64_t> number = ParseInteger(format);
  for (const vk::Format known : vk::FormatSet::All()) {
    if (format != NameOf(known) && number != InfoOf(known).value) continue;
    for (const vk::Access access : vk::AccessSet::All()) {
      const vk::NamedValue& bit = BitOf(access);
      const auto has = [&](std::string_view key) {
        return HasFormatFeature(json, json.Find(members, key), bit);
      };
      // An application may choose either tiling.
      if (IsOfBuffer(access) ? has("bufferFeatures")
                             : has("optimalTilingFeatures") || has("linearTilingFeatures"))
        vulkan_.formats.offered.insert({known, access});
    }
  }
}

// Says whether the struct has such a member.
bool VulkanFacts::ReadMember(JsonReader& json, std::string_view canonical, std::string_view member,
                             const Value& value) {
  // Reports have blanks for what their tool could not print. An empty list is also a mask of no
  // bits.
  if (value.is_blank() && !value.is_list()) return false;
  if (const auto feature = FindMember<vk::FeatureMembers>(canonical, member)) {
    if (!value.is_blank()) mentioned_.insert(*feature);
    if (!value.is_blank() && json.Boolean(value)) vulkan_.features.insert(*feature);
    return true;
  }
  const auto property = FindMember<vk::PropertyMembers>(canonical, member);
  if (property && (!value.is_blank() || IsMask(InfoOf(*property).type)))
    ReadProperty(json, *property, value);
  return property.has_value();
}

// Tools garble some properties, such as those of 64 bits. Such a property is left unknown, unless
// it is a limit that a module can break.
void VulkanFacts::ReadProperty(JsonReader& json, vk::Property property, const Value& value) {
  JsonReader trial = json;
  std::vector<int64_t> axes;
  for (const Value& axis : Axes(trial, value, InfoOf(property).axes))
    axes.push_back(ReadScalar(trial, InfoOf(property).type, axis));
  if (trial.status().ok()) {
    for (size_t i = 0; i < axes.size(); ++i) Raise(OnAxis(property, i), axes[i]);
  } else if (std::ranges::count(vk::RequiredLimits(), property, &vk::RequiredLimit::property) !=
             0) {
    json.Update(trial.status());
  }
}

void VulkanFacts::Raise(vk::Property property, int64_t value) {
  if (properties_.contains(property)) value = Stronger(property, properties_.at(property), value);
  properties_[property] = value;
}

void VulkanFacts::Add(const VulkanFacts& other) {
  if (other.identity_ != Profile()) identity_ = other.identity_;
  vulkan_.api_minor = std::max(vulkan_.api_minor, other.vulkan_.api_minor);
  vulkan_.extensions |= other.vulkan_.extensions;
  vulkan_.features |= other.vulkan_.features;
  vulkan_.formats.offered |= other.vulkan_.formats.offered;
  lists_formats_ |= other.lists_formats_;
  mentioned_ |= other.mentioned_;
  for (const auto& [property, value] : other.properties_) Raise(property, value);
}

void VulkanFacts::KeepShared(const VulkanFacts& other) {
  if (other.identity_ != identity_) identity_ = {};
  vulkan_.extensions = vulkan_.extensions & other.vulkan_.extensions;
  vulkan_.features = vulkan_.features & other.vulkan_.features;
  vulkan_.formats.offered = vulkan_.formats.offered & other.vulkan_.formats.offered;
  lists_formats_ &= other.lists_formats_;
  mentioned_ = mentioned_ & other.mentioned_;
  StatedLimits shared;
  for (const auto& [property, value] : other.properties_) {
    if (!properties_.contains(property)) continue;
    if (const auto weaker = CommonValue(property, properties_[property], value))
      shared[property] = *weaker;
  }
  properties_ = std::move(shared);
}

Profile VulkanFacts::Stated() const {
  Profile profile = identity_;
  profile.vulkan = {.api_minor = vulkan_.api_minor,
                    .extensions = vulkan_.extensions,
                    .features = vulkan_.features,
                    .formats = {.offered = vulkan_.formats.offered}};
  profile.limits = properties_;
  return profile;
}

Profile VulkanFacts::AsDevice() const {
  const Target device(Profile{.vulkan = vulkan_});
  absl::flat_hash_set<std::string_view> provided;
  for (const vk::StructSource& source : vk::StructSources()) {
    if (device.Meets(source.provider) == Offer::kYes) provided.insert(source.canonical);
  }
  Profile profile = Stated();
  VulkanProfile& vulkan = profile.vulkan.value();
  for (const auto& [structure, member, feature] : vk::FeatureMembers()) {
    // A few drivers deny a feature that their version makes mandatory.
    const bool offered = device.Meets(feature) == Offer::kYes;
    const bool in_doubt = mentioned_.contains(feature)
                              ? offered && !vulkan_.features.contains(feature)
                              : !offered && provided.contains(structure);
    if (in_doubt) vulkan.unknown_features.insert(feature);
  }
  for (const auto& [structure, member, property] : vk::PropertyMembers()) {
    if (!provided.contains(structure) || properties_.contains(property)) continue;
    for (size_t axis = 0; axis < InfoOf(property).axes; ++axis)
      vulkan.unknown_properties.insert(OnAxis(property, axis));
  }
  const Target implied(profile);
  for (const vk::FormatUse use : vk::FormatUseSet::All() - vulkan.formats.offered) {
    if (lists_formats_ && implied.Offers(use) != Offer::kNo) vulkan.formats.denied.insert(use);
    if (!lists_formats_ && implied.Offers(use) == Offer::kNo) vulkan.formats.unknown.insert(use);
  }
  return profile;
}

Profile VulkanFacts::AsRequirements() const {
  // A limit inherited from a profile of an older version may be below this version's minimum.
  const Target required(Profile{.vulkan = vulkan_});
  Profile profile = Stated();
  // Requirements give only a lower bound, whereas a profile's is the size itself.
  profile.limits.erase(vk::Property::subgroupSize);
  for (auto& [property, value] : profile.limits) {
    if (const auto minimum = required.ValueOf(property).guaranteed)
      value = Stronger(property, *minimum, value);
  }
  return profile;
}

}  // namespace spvfit
