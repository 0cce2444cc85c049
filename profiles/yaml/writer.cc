#include "profiles/yaml/writer.h"

#include <algorithm>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "profiles/model/opencl_environment.h"
#include "profiles/vulkan/required_limits.h"
#include "profiles/yaml/names.h"
#include "yaml-cpp/yaml.h"

namespace spvfit {
namespace {

using Strings = std::vector<std::string>;
using Limits = std::map<vk::Property, int64_t>;

// Text from a file, as one line of printable ASCII that can only be read as that text.
std::string Scalar(const std::string& text) {
  const auto harmless = [](char c) {
    return absl::ascii_isalnum(c) || absl::StrContains(" _-.()/+", c);
  };
  if (!text.empty() && absl::ascii_isalpha(text.front()) && text.back() != ' ' &&
      std::ranges::all_of(text, harmless) && !absl::EqualsIgnoreCase(text, "null"))
    return text;
  YAML::Emitter out;
  out << YAML::EscapeNonAscii << YAML::DoubleQuoted << text;
  return out.c_str();
}

template <typename Set>
Strings Names(const Set& set) {
  Strings names;
  for (const auto item : set) names.emplace_back(NameOf(item));
  return names;
}

Strings BitNames(vk::PropertyType type, int64_t mask) {
  Strings names;
  int64_t unnamed = 0;
  for (int64_t bit = 1; bit <= UINT32_MAX; bit <<= 1) {
    if ((mask & bit) == 0) continue;
    const std::string_view name = ValueNames(type).NameOf(bit);
    if (name.empty()) {
      unnamed |= bit;
    } else {
      names.emplace_back(name);
    }
  }
  if (unnamed != 0) names.push_back(absl::StrCat(unnamed));
  return names;
}

class Writer {
 public:
  // Each line starts with `margin`.
  explicit Writer(std::string_view margin = "") : margin_(margin) {}

  const std::string& text() const { return text_; }

  void Entry(std::string_view key, const absl::AlphaNum& value) {
    absl::StrAppend(&text_, margin_, key, ": ", value, "\n");
  }

  void List(std::string_view key, const Strings& items) {
    constexpr size_t kWidth = 100;
    std::string line = absl::StrCat(margin_, key, ": [");
    for (size_t i = 0; i < items.size(); ++i) {
      if (i != 0 && line.size() + items[i].size() + 2 > kWidth) {
        absl::StrAppend(&text_, line, "\n");
        line = margin_ + " ";
      }
      absl::StrAppend(&line, i != 0 ? " " : "", items[i], i + 1 < items.size() ? "," : "");
    }
    absl::StrAppend(&text_, line, "]\n");
  }

  void ListIfAny(std::string_view key, const Strings& items) {
    if (!items.empty()) List(key, items);
  }

  // An empty table is stated, since one that is left out is unknown.
  template <typename Row>
  void Table(std::string_view key, const std::optional<std::set<Row>>& rows) {
    if (!rows) return;
    absl::StrAppend(&text_, margin_, key, rows->empty() ? ": []\n" : ":\n");
    for (const Row& row : *rows) absl::StrAppend(&text_, margin_, "  - ", ToYaml(row), "\n");
  }

  // `write` gets a writer for the entries. A section with none is left out.
  template <typename Write>
  void Section(std::string_view key, const Write& write) {
    Writer inner(margin_ + "  ");
    write(inner);
    if (!inner.text_.empty()) absl::StrAppend(&text_, margin_, key, ":\n", inner.text_);
  }

 private:
  std::string margin_;
  std::string text_;
};

void WriteLimit(Writer& out, const Limits& limits, vk::Property property) {
  const vk::PropertyInfo& info = vk::InfoOf(property);
  const int64_t value = limits.at(property);
  if (info.axis != 0) return;
  if (info.axes > 1) {
    Strings axes;
    for (size_t axis = 0; axis < info.axes; ++axis)
      axes.push_back(absl::StrCat(limits.at(vk::OnAxis(property, axis))));
    out.List(info.name, axes);
  } else if (vk::IsMask(info.type)) {
    out.List(info.name, BitNames(info.type, value));
  } else {
    out.Entry(info.name, ToYaml(property, value));
  }
}

// Under Vulkan, what is not a number goes in `properties`.
void WriteLimits(Writer& out, const Profile& profile, bool as_properties) {
  out.Section(as_properties ? "properties" : "limits", [&](Writer& entries) {
    for (const auto& [property, value] : profile.limits) {
      if (as_properties == (profile.vulkan && !vk::IsNumber(vk::InfoOf(property).type)))
        WriteLimit(entries, profile.limits, property);
    }
  });
}

std::string_view TypeName(spv::ComponentType type) { return ComponentTypeNames().NameOf(type); }

void WriteVulkan(Writer& out, const Profile& profile, const VulkanProfile& vulkan) {
  out.Entry("api_version", absl::StrCat("\"1.", vulkan.api_minor, "\""));
  out.ListIfAny("extensions", Names(vulkan.extensions));
  out.ListIfAny("features", Names(vulkan.features));
  WriteLimits(out, profile, /*as_properties=*/true);
  Strings unknown = Names(vulkan.unknown_features - vulkan.features);
  for (const vk::Property property : vulkan.unknown_properties) {
    const std::string_view name = vk::InfoOf(property).name;
    if (unknown.empty() || unknown.back() != name) unknown.emplace_back(name);
  }
  out.ListIfAny("unknown", unknown);
  out.Table("cooperative_matrices", vulkan.cooperative_matrices);
  out.Table("cooperative_vectors", vulkan.cooperative_vectors);
}

std::string Quoted(std::string_view text) { return absl::StrCat("\"", text, "\""); }

void WriteOpenClLimits(Writer& out, const OpenClProfile& device) {
  for (const cl::LimitQuery& query : cl::kLimitQueries) {
    if (!device.limits.contains(query.first)) continue;
    Strings axes;
    for (size_t axis = 0; axis < query.axes; ++axis)
      axes.push_back(absl::StrCat(device.limits.at(query.OnAxis(axis))));
    if (query.axes == 1) {
      out.Entry(query.name, axes.front());
    } else {
      out.List(query.name, axes);
    }
  }
  if (!device.sub_group_sizes) return;
  Strings sizes;
  for (const uint32_t size : *device.sub_group_sizes) sizes.push_back(absl::StrCat(size));
  out.List(cl::kSubGroupSizes, sizes);
}

void WriteOpenCl(Writer& out, const OpenClProfile& device) {
  out.Entry("api_version", Quoted(cl::kApiNames[static_cast<size_t>(device.api)]));
  if (device.address_bits) out.Entry(cl::kAddressBits, *device.address_bits);
  out.Entry("profile", device.embedded ? "embedded" : "full");
  Strings versions;
  for (const Version version : device.il_versions) versions.push_back(Quoted(ToString(version)));
  out.List(cl::kIlVersions, versions);
  Strings extensions;
  Strings features;
  for (const std::string& name : device.options)
    (cl::IsFeature(name) ? features : extensions).push_back(name);
  out.ListIfAny("extensions", extensions);
  out.ListIfAny("features", features);
  out.ListIfAny("unknown", {device.unknown.begin(), device.unknown.end()});
}

}  // namespace

std::string ToYaml(vk::Property property, int64_t value) {
  const vk::PropertyType type = vk::InfoOf(property).type;
  if (vk::IsNumber(type)) return absl::StrCat(value);
  if (vk::IsMask(type)) return absl::StrCat("[", absl::StrJoin(BitNames(type, value), ", "), "]");
  if (type == vk::PropertyType::kBoolean) return value != 0 ? "true" : "false";
  return std::string(ValueNames(type).NameOf(value));
}

std::string ToYaml(const CooperativeMatrix& row) {
  return absl::StrCat(
      "{m: ", row.m, ", n: ", row.n, ", k: ", row.k, ", a: ", TypeName(row.a),
      ", b: ", TypeName(row.b), ", c: ", TypeName(row.c), ", result: ", TypeName(row.result),
      ", scope: ", ScopeNames().NameOf(row.scope), row.saturating ? ", saturating: true" : "",
      row.flexible ? ", flexible: true" : "",
      row.workgroup_invocations != 0
          ? absl::StrCat(", workgroup_invocations: ", row.workgroup_invocations)
          : "",
      "}");
}

std::string ToYaml(const CooperativeVector& row) {
  return absl::StrCat("{input: ", TypeName(row.input),
                      ", input_interpretation: ", TypeName(row.input_interpretation),
                      ", matrix_interpretation: ", TypeName(row.matrix_interpretation),
                      ", bias_interpretation: ", TypeName(row.bias_interpretation),
                      ", result: ", TypeName(row.result), row.transpose ? ", transpose: true" : "",
                      "}");
}

std::string ToYaml(const Profile& profile) {
  Writer out;
  out.Entry("name", Scalar(profile.name));
  if (!profile.description.empty()) out.Entry("description", Scalar(profile.description));
  if (profile.vendor_id) out.Entry("vendor_id", *profile.vendor_id);
  if (profile.device_id) out.Entry("device_id", *profile.device_id);
  if (profile.device_type != DeviceType::kUnknown)
    out.Entry("device_type", kDeviceTypeNames[static_cast<size_t>(profile.device_type)]);
  if (profile.version) out.Entry("version", absl::StrCat("\"", ToString(*profile.version), "\""));
  if (profile.version || !profile.capabilities.empty())
    out.List("capabilities", Names(profile.capabilities));
  out.ListIfAny("extensions", Names(profile.extensions));
  Strings private_extensions;
  for (const std::string& name : profile.private_extensions)
    private_extensions.push_back(Scalar(name));
  out.ListIfAny("private_extensions", private_extensions);
  WriteLimits(out, profile, /*as_properties=*/false);
  if (profile.vulkan)
    out.Section("vulkan", [&](Writer& section) { WriteVulkan(section, profile, *profile.vulkan); });
  if (const auto& device = profile.opencl) {
    out.Section("limits", [&](Writer& section) { WriteOpenClLimits(section, *device); });
    out.Section("opencl", [&](Writer& section) { WriteOpenCl(section, *device); });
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
  for (size_t i = 0; i < vk::kPropertyCount; ++i) {
    const auto property = static_cast<vk::Property>(i);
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
  if (full.opencl) full.opencl = cl::SpelledOut(*full.opencl);
  Writer comments("# ");
  if (!defaults.limits.empty())
    comments.Section("for shaders only", [&](Writer& out) {
      for (const auto& [property, value] : defaults.limits)
        WriteLimit(out, defaults.limits, property);
    });
  if (full.version != target.version())
    comments.Entry("highest SPIR-V version", ToString(target.version()));
  return ToYaml(full) + comments.text();
}

}  // namespace spvfit
