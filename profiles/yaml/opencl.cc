#include "profiles/yaml/opencl.h"

#include <algorithm>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "profiles/model/opencl_environment.h"
#include "support/text/text.h"

namespace spvfit::cl {
namespace {

using Value = YamlReader::Value;

constexpr auto kKeys = std::to_array<std::string_view>(
    {"api_version", kAddressBits, "profile", kIlVersions, "extensions", "features", "unknown"});
// Each short name is followed by the name that CL_DEVICE_PROFILE has for it.
constexpr auto kProfileNames =
    std::to_array<std::string_view>({"full", "FULL_PROFILE", "embedded", "EMBEDDED_PROFILE"});
constexpr auto kWidths = std::to_array<std::string_view>({"32", "64"});

std::vector<std::string_view> LimitNames() {
  std::vector<std::string_view> names;
  names.reserve(kLimitQueries.size() + 1);
  for (const LimitQuery& query : kLimitQueries) names.push_back(query.name);
  names.push_back(kSubGroupSizes);
  return names;
}

// Empty after a fault.
std::string ReadName(YamlReader& yaml, const Value& item, std::string_view what,
                     const std::vector<std::string_view>& names) {
  const auto index = yaml.Choice(item, what, names);
  return index ? std::string(names[*index]) : "";
}

Version ReadIlVersion(YamlReader& yaml, const Value& item) {
  const std::string text = yaml.Text(item);
  const auto version = ParseVersion(absl::StripPrefix(text, kIlPrefix));
  if (!version)
    yaml.Fail(item, absl::StrCat("unknown SPIR-V version '", text, "'; expected 1.0 to ",
                                 ToString(LatestVersion())));
  return version.value_or(k1_0);
}

void ReadOptions(YamlReader& yaml, const Value* list, std::string_view what,
                 OpenClProfile& device) {
  for (const Value& item : yaml.Items(list)) {
    const std::string name = ReadName(yaml, item, what, KnownOptionNames());
    device.options.insert(name);
    device.unknown.erase(name);
  }
}

void Forget(std::string_view name, OpenClProfile& device) {
  device.options.erase(std::string(name));
  device.unknown.erase(std::string(name));
  std::erase_if(device.limits, [&](const auto& it) { return QueryOf(it.first).name == name; });
  if (name == kAddressBits) device.address_bits.reset();
  if (name == kSubGroupSizes) device.sub_group_sizes.reset();
}

void ReadUnknown(YamlReader& yaml, const Value& item, OpenClProfile& device) {
  std::vector<std::string_view> names = KnownOptionNames();
  std::ranges::copy(LimitNames(), std::back_inserter(names));
  names.insert(names.end(), {kAddressBits, kIlVersions});
  const std::string name = ReadName(yaml, item, "OpenCL feature, extension or limit", names);
  Forget(name, device);
  device.unknown.insert(name);
}

void ReadScalars(YamlReader& yaml, const YamlReader::Fields& fields, OpenClProfile& device) {
  if (const Value* api = fields.Find("api_version"))
    device.api = static_cast<Api>(yaml.Choice(*api, "OpenCL version", kApiNames).value_or(0));
  if (const Value* profile = fields.Find("profile"))
    device.embedded = yaml.Choice(*profile, "OpenCL profile", kProfileNames) >= 2U;
  if (const Value* bits = fields.Find(kAddressBits)) {
    device.address_bits = yaml.Choice(*bits, "address width", kWidths) == 0U ? 32 : 64;
    device.unknown.erase(std::string(kAddressBits));
    if (AddressBits(device) != device.address_bits)
      yaml.Fail(*bits, absl::StrCat(bits->key, " must be 64 for Level Zero"));
  }
}

}  // namespace

void ReadSection(YamlReader& yaml, const Value& section, std::optional<OpenClProfile>& device) {
  const YamlReader::Fields fields = yaml.FieldsOf(section, kKeys);
  const bool inherited = device.has_value();
  if (!inherited) {
    device.emplace();
    if (fields.Find("api_version") == nullptr)
      yaml.Fail(section,
                absl::StrCat("the mapping of '", section.key, "' lacks the key 'api_version'"));
  }
  ReadScalars(yaml, fields, *device);
  if (const Value* versions = fields.Find(kIlVersions)) {
    const std::vector<Value> items = yaml.Items(versions);
    if (items.empty()) device->il_versions.clear();
    for (const Value& item : items) device->il_versions.insert(ReadIlVersion(yaml, item));
    device->unknown.erase(std::string(kIlVersions));
  } else if (!inherited) {
    device->il_versions = DefaultIlVersions(device->api);
  }
  ReadOptions(yaml, fields.Find("extensions"), "OpenCL extension", *device);
  ReadOptions(yaml, fields.Find("features"), "OpenCL feature", *device);
  for (const Value& item : yaml.Items(fields.Find("unknown"))) ReadUnknown(yaml, item, *device);
}

void ReadLimit(YamlReader& yaml, const Value& entry, OpenClProfile& device) {
  const std::string name =
      ReadName(yaml, yaml.ScalarFrom(entry, entry.key), "OpenCL limit", LimitNames());
  if (name.empty()) return;
  device.unknown.erase(name);
  if (name == kSubGroupSizes) {
    device.sub_group_sizes.emplace();
    for (const Value& size : yaml.Items(&entry))
      device.sub_group_sizes->insert(yaml.Integer(size, 1, UINT32_MAX));
    return;
  }
  const LimitQuery& query = *std::ranges::find(kLimitQueries, name, &LimitQuery::name);
  const std::vector<Value> values = query.axes == 1 ? std::vector{entry} : yaml.Items(&entry);
  if (values.size() != query.axes) {
    yaml.Fail(entry, absl::StrCat(entry.key, " must be a list of ", query.axes,
                                  " numbers, one for each axis"));
    return;
  }
  for (size_t axis = 0; axis < query.axes; ++axis)
    device.limits[query.OnAxis(axis)] = yaml.Integer(values[axis], 0, INT64_MAX);
}

bool ReadRemoval(YamlReader& yaml, const Value& item, OpenClProfile& device) {
  const std::string text = yaml.Text(item);
  if (text.starts_with(kIlPrefix)) {
    // The highest version that is left decides, so those above go too.
    device.il_versions.erase(device.il_versions.lower_bound(ReadIlVersion(yaml, item)),
                             device.il_versions.end());
    return true;
  }
  if (Folded(text).starts_with("cldevice")) {
    Forget(ReadName(yaml, item, "OpenCL limit", LimitNames()), device);
    return true;
  }
  const auto starts_with = [&](std::string_view prefix) {
    return absl::StartsWithIgnoreCase(text, prefix);
  };
  if (FindOption(text) == nullptr &&
      std::ranges::none_of(std::array{"cl_", "cles_", "ze_", "__opencl"}, starts_with))
    return false;
  const std::string name = ReadName(yaml, item, "OpenCL feature or extension", KnownOptionNames());
  Forget(name, device);
  if (Has(device, name) == Offer::kYes)
    yaml.Fail(item, absl::StrCat("cannot remove ", name,
                                 ", which the version or another feature or extension brings"));
  return true;
}

}  // namespace spvfit::cl
