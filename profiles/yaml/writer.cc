#include "profiles/yaml/writer.h"

#include <algorithm>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "profiles/model/opencl_environment.h"
#include "profiles/vulkan/required_limits.h"
#include "profiles/yaml/formats.h"
#include "profiles/yaml/names.h"
#include "support/yaml/writer.h"

namespace spvfit {
namespace {

// Text from a file, as one line of printable ASCII that can only be read as that text.
YamlValue Inert(std::string_view text) {
  const auto harmless = [](char c) {
    return absl::ascii_isalnum(c) || absl::StrContains(" _-.()/+", c);
  };
  const bool plain =
      !text.empty() && absl::ascii_isalpha(text.front()) && std::ranges::all_of(text, harmless);
  return plain ? YamlValue::Text(text) : YamlValue::Quoted(text);
}

template <typename Range, typename Spell>
YamlValues Each(const Range& items, const Spell& spell) {
  YamlValues values;
  for (const auto& item : items) values.push_back(spell(item));
  return values;
}

template <typename Set>
YamlValues Names(const Set& set) {
  return Each(set, [](auto item) { return YamlValue::Text(NameOf(item)); });
}

YamlValue VersionValue(Version version) { return YamlValue::Quoted(ToString(version)); }

YamlValues BitNames(vk::PropertyType type, int64_t mask) {
  YamlValues names;
  int64_t unnamed = 0;
  for (int64_t bit = 1; bit <= UINT32_MAX; bit <<= 1) {
    if ((mask & bit) == 0) continue;
    const std::string_view name = ValueNames(type).NameOf(bit);
    if (name.empty()) {
      unnamed |= bit;
    } else {
      names.push_back(YamlValue::Text(name));
    }
  }
  if (unnamed != 0) names.push_back(YamlValue::Number(unnamed));
  return names;
}

YamlValue LimitValue(vk::Property property, int64_t value) {
  const vk::PropertyType type = vk::InfoOf(property).type;
  if (vk::IsNumber(type)) return YamlValue::Number(value);
  if (vk::IsMask(type)) return YamlValue::List(BitNames(type, value));
  if (type == vk::PropertyType::kBoolean) return YamlValue::Boolean(value != 0);
  return YamlValue::Text(ValueNames(type).NameOf(value));
}

YamlValue TypeName(spv::ComponentType type) {
  return YamlValue::Text(ComponentTypeNames().NameOf(type));
}

YamlValue RowValue(const CooperativeMatrix& row) {
  std::vector<YamlValue::Field> fields = {
      {"m", YamlValue::Number(row.m)},  {"n", YamlValue::Number(row.n)},
      {"k", YamlValue::Number(row.k)},  {"a", TypeName(row.a)},
      {"b", TypeName(row.b)},           {"c", TypeName(row.c)},
      {"result", TypeName(row.result)}, {"scope", YamlValue::Text(ScopeNames().NameOf(row.scope))}};
  if (row.saturating) fields.emplace_back("saturating", YamlValue::Boolean(true));
  if (row.flexible) fields.emplace_back("flexible", YamlValue::Boolean(true));
  if (row.workgroup_invocations != 0)
    fields.emplace_back("workgroup_invocations", YamlValue::Number(row.workgroup_invocations));
  return YamlValue::Record(fields);
}

YamlValue RowValue(const CooperativeVector& row) {
  std::vector<YamlValue::Field> fields = {
      {"input", TypeName(row.input)},
      {"input_interpretation", TypeName(row.input_interpretation)},
      {"matrix_interpretation", TypeName(row.matrix_interpretation)},
      {"bias_interpretation", TypeName(row.bias_interpretation)},
      {"result", TypeName(row.result)}};
  if (row.transpose) fields.emplace_back("transpose", YamlValue::Boolean(true));
  return YamlValue::Record(fields);
}

void ListIfAny(YamlWriter& out, std::string_view key, const YamlValues& items) {
  if (!items.empty()) out.WrappedList(key, items);
}

// An empty table is stated, since a table that is left out is unknown.
template <typename Row>
void WriteTable(YamlWriter& out, std::string_view key, const std::optional<std::set<Row>>& rows) {
  if (rows) out.BlockList(key, Each(*rows, [](const Row& row) { return RowValue(row); }));
}

void WriteLimit(YamlWriter& out, const StatedLimits& limits, vk::Property property) {
  const vk::PropertyInfo& info = vk::InfoOf(property);
  const int64_t value = limits.at(property);
  if (info.axis != 0) return;
  if (info.axes > 1) {
    YamlValues axes;
    for (size_t axis = 0; axis < info.axes; ++axis)
      axes.push_back(YamlValue::Number(limits.at(vk::OnAxis(property, axis))));
    out.WrappedList(info.name, axes);
  } else if (vk::IsMask(info.type)) {
    out.WrappedList(info.name, BitNames(info.type, value));
  } else {
    out.Entry(info.name, LimitValue(property, value));
  }
}

// Under Vulkan, what is not a number goes in `properties`.
void WriteLimits(YamlWriter& out, const Profile& profile, bool as_properties) {
  out.Section(as_properties ? "properties" : "limits", [&](YamlWriter& entries) {
    for (const auto& [property, value] : profile.limits) {
      if (as_properties == (profile.vulkan && !vk::IsNumber(vk::InfoOf(property).type)))
        WriteLimit(entries, profile.limits, property);
    }
  });
}

void WriteVulkan(YamlWriter& out, const Profile& profile, const VulkanProfile& vulkan) {
  out.Entry("api_version", YamlValue::Quoted(absl::StrCat("1.", vulkan.api_minor)));
  ListIfAny(out, "extensions", Names(vulkan.extensions));
  ListIfAny(out, "features", Names(vulkan.features));
  WriteLimits(out, profile, /*as_properties=*/true);
  YamlValues unknown = Names(vulkan.unknown_features - vulkan.features);
  for (const vk::Property property : vulkan.unknown_properties) {
    const std::string_view name = vk::InfoOf(property).name;
    if (unknown.empty() || unknown.back().spelling() != name)
      unknown.push_back(YamlValue::Text(name));
  }
  ListIfAny(out, "unknown", unknown);
  WriteTable(out, "cooperative_matrices", vulkan.cooperative_matrices);
  WriteTable(out, "cooperative_vectors", vulkan.cooperative_vectors);
  WriteFormats(out, vulkan.formats);
}

void WriteOpenClLimits(YamlWriter& out, const OpenClProfile& device) {
  for (const cl::LimitQuery& query : cl::kLimitQueries) {
    if (!device.limits.contains(query.first)) continue;
    YamlValues axes;
    for (size_t axis = 0; axis < query.axes; ++axis)
      axes.push_back(YamlValue::Number(device.limits.at(query.OnAxis(axis))));
    out.Entry(query.name, query.axes == 1 ? axes.front() : YamlValue::List(axes));
  }
  if (device.sub_group_sizes)
    out.WrappedList(cl::kSubGroupSizes, Each(*device.sub_group_sizes, YamlValue::Number));
}

void WriteOpenCl(YamlWriter& out, const OpenClProfile& device) {
  out.Entry("api_version", YamlValue::Quoted(cl::kApiNames[static_cast<size_t>(device.api)]));
  if (device.address_bits) out.Entry(cl::kAddressBits, YamlValue::Number(*device.address_bits));
  out.Entry("profile", YamlValue::Text(device.embedded ? "embedded" : "full"));
  out.WrappedList(cl::kIlVersions, Each(device.il_versions, VersionValue));
  YamlValues extensions;
  YamlValues features;
  for (const std::string& name : device.options)
    (cl::IsFeature(name) ? features : extensions).push_back(YamlValue::Text(name));
  ListIfAny(out, "extensions", extensions);
  ListIfAny(out, "features", features);
  ListIfAny(out, "unknown", Each(device.unknown, YamlValue::Text));
}

}  // namespace

std::string ToYaml(vk::Property property, int64_t value) {
  return LimitValue(property, value).spelling();
}

std::string ToYaml(const CooperativeMatrix& row) { return RowValue(row).spelling(); }
std::string ToYaml(const CooperativeVector& row) { return RowValue(row).spelling(); }

std::string ToYaml(const Profile& profile) {
  YamlWriter out;
  out.Entry("name", Inert(profile.name));
  if (!profile.description.empty()) out.Entry("description", Inert(profile.description));
  if (profile.vendor_id) out.Entry("vendor_id", YamlValue::Number(*profile.vendor_id));
  if (profile.device_id) out.Entry("device_id", YamlValue::Number(*profile.device_id));
  if (profile.device_type != DeviceType::kUnknown)
    out.Entry("device_type",
              YamlValue::Text(kDeviceTypeNames[static_cast<size_t>(profile.device_type)]));
  if (profile.version) out.Entry("version", VersionValue(*profile.version));
  if (profile.version || !profile.capabilities.empty())
    out.WrappedList("capabilities", Names(profile.capabilities));
  ListIfAny(out, "extensions", Names(profile.extensions));
  ListIfAny(out, "private_extensions", Each(profile.private_extensions, Inert));
  WriteLimits(out, profile, /*as_properties=*/false);
  if (profile.vulkan)
    out.Section("vulkan",
                [&](YamlWriter& section) { WriteVulkan(section, profile, *profile.vulkan); });
  if (const auto& device = profile.opencl) {
    out.Section("limits", [&](YamlWriter& section) { WriteOpenClLimits(section, *device); });
    out.Section("opencl", [&](YamlWriter& section) { WriteOpenCl(section, *device); });
  }
  return out.text();
}

std::string ToFullYaml(const Target& target) {
  Profile full = target.profile();
  full.limits.clear();
  // Stating a default would make it bind kernels too, so these are only shown.
  Profile defaults;
  const bool takes_kernels =
      target.api() == Api::kPlain && target.Offers(Capability::Kernel) == Offer::kYes;
  for (const vk::Property property : vk::PropertySet::All()) {
    const PropertyValue value = target.ValueOf(property);
    if (!value.guaranteed) continue;
    (takes_kernels && !target.profile().limits.contains(property) ? defaults : full)
        .limits[property] = *value.guaranteed;
    if (full.vulkan && !value.exact) full.vulkan->unknown_properties.insert(property);
  }
  for (const vk::MandatoryFeature& it : vk::MandatoryFeatures()) {
    if (full.vulkan && target.Meets(it.feature) == Offer::kYes)
      full.vulkan->features.insert(it.feature);
  }
  for (const vk::FormatUse use : vk::FormatUseSet::All()) {
    if (target.Offers(use) != Offer::kYes) continue;
    full.vulkan->formats.offered.insert(use);
    full.vulkan->formats.unknown.erase(use);
  }
  if (full.opencl) full.opencl = cl::SpelledOut(*full.opencl);
  YamlWriter comments("# ");
  if (!defaults.limits.empty())
    comments.Section("for shaders only", [&](YamlWriter& out) {
      for (const auto& [property, value] : defaults.limits)
        WriteLimit(out, defaults.limits, property);
    });
  if (full.version != target.version())
    comments.Entry("highest SPIR-V version", YamlValue::Text(ToString(target.version())));
  return ToYaml(full) + comments.text();
}

}  // namespace spvfit
