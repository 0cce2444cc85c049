// The plan as a Vulkan Profiles file.

#include <algorithm>
#include <array>
#include <map>
#include <span>

#include "absl/strings/str_cat.h"
#include "spvfit/report/enable_wording.h"
#include "support/json/writer.h"

namespace spvfit {
namespace {

// The format has no way to state one axis, so the others get what the device has anyway.
void WriteWholeValue(JsonWriter& json, const Target& least, vk::Property property) {
  const vk::PropertyInfo& info = vk::InfoOf(property);
  if (info.axes == 1) return WriteValue(json, property, least.profile().limits.at(property));
  const auto first = static_cast<vk::Property>(static_cast<size_t>(property) - info.axis);
  std::vector<int64_t> axes(info.axes);
  for (size_t axis = 0; axis < axes.size(); ++axis)
    axes[axis] = least.ValueOf(vk::OnAxis(first, axis)).guaranteed.value_or(0);
  if (!vk::IsExtent(property)) return json.Value(axes);
  json.Object([&] {
    json.Member("width", axes[0]);
    json.Member("height", axes[1]);
  });
}

// Visits each run of features or properties that are members of one struct.
template <typename Item, typename Visit>
void ForEachStruct(std::span<const Item> items, const Visit& visit) {
  while (!items.empty()) {
    const vk::StructSource& source = items.front().slot.source;
    const auto end = std::ranges::find_if(
        items, [&](const Item& it) { return it.slot.source.name != source.name; });
    visit(source, std::span(items.begin(), end));
    items = {end, items.end()};
  }
}

void AddFeatures(JsonWriter& json, std::span<const DevicePlan::Feature> features) {
  ForEachStruct(features, [&](const vk::StructSource& source, auto members) {
    json.Key(source.name).Object([&] {
      for (const DevicePlan::Feature& it : members) json.Member(it.slot.member, true);
    });
  });
}

void AddProperties(JsonWriter& json, const Target& least,
                   std::span<const DevicePlan::Property> properties) {
  ForEachStruct(properties, [&](const vk::StructSource& source, auto members) {
    const auto add_members = [&] {
      for (const DevicePlan::Property& it : members)
        WriteWholeValue(json.Key(it.slot.member), least, it.property);
    };
    if (!source.structure_type.empty()) return json.Key(source.name).Object(add_members);
    json.Key("VkPhysicalDeviceProperties").Object([&] { json.Key("limits").Object(add_members); });
  });
}

// One for each member that not every device satisfies. The plan has one for each axis or bit.
std::vector<DevicePlan::Property> PropertiesToState(const DevicePlan& plan) {
  std::vector<DevicePlan::Property> stated;
  for (const DevicePlan::Property& need : plan.properties) {
    const auto is_same_member = [&](const DevicePlan::Property& it) {
      return it.slot.source.name == need.slot.source.name && it.slot.member == need.slot.member;
    };
    if (!need.guaranteed && std::ranges::none_of(stated, is_same_member)) stated.push_back(need);
  }
  return stated;
}

void AddFormats(JsonWriter& json, const vk::FormatUseSet& uses) {
  using Bits = std::vector<std::string_view>;
  std::map<vk::Format, std::map<std::string_view, Bits>> formats;
  for (const auto [format, access] : uses)
    formats[format][vk::MemberOf(access)].push_back(vk::BitOf(access).name);
  for (const auto& [format, members] : formats) {
    json.Key(vk::NameOf(format)).Object([&] {
      json.Key("VkFormatProperties").Object([&] {
        for (const auto& [member, bits] : members) json.Member(member, bits);
      });
    });
  }
}

void AddCapabilities(JsonWriter& json, const DevicePlan& plan) {
  const Target least(ProfileOf(plan));
  if (const auto& extensions = least.profile().vulkan.value().extensions; !extensions.empty()) {
    json.Key("extensions").Object([&] {
      for (const vk::Extension it : extensions) json.Member(vk::NameOf(it), 1);
    });
  }
  if (!plan.features.empty())
    json.Key("features").Object([&] { AddFeatures(json, plan.features); });
  if (const auto properties = PropertiesToState(plan); !properties.empty())
    json.Key("properties").Object([&] { AddProperties(json, least, properties); });
  if (const auto& uses = least.profile().vulkan.value().formats.offered; !uses.empty())
    json.Key("formats").Object([&] { AddFormats(json, uses); });
}

void AddProfile(JsonWriter& json, const EnableRun& run) {
  std::string description = absl::StrCat("Written by spvfit for ", ScopeOf(run), ".");
  for (const DevicePlan::Caveat& caveat : run.plan.caveats)
    absl::StrAppend(&description, " Not covered: ", caveat.subject, " (", caveat.message, ").");
  json.Member("version", 1);
  json.Member("api-version", absl::StrCat("1.", run.plan.api_minor, ".0"));
  json.Member("label", "What the modules need");
  json.Member("description", description);
  json.Member("capabilities", std::array{"modules"});
  if (!run.tiers.empty()) json.Member("optionals", IdentifiersOf(run.tiers));
}

}  // namespace

void WriteEnableProfile(const EnableRun& run, std::ostream& out) {
  JsonWriter json(out, {.indented = true});
  json.Object([&] {
    json.Member("$schema", "https://schema.khronos.org/vulkan/profiles-0.8-latest.json#");
    json.Key("capabilities").Object([&] {
      json.Key("modules").Object([&] { AddCapabilities(json, run.plan); });
      const std::vector<std::string> names = IdentifiersOf(run.tiers);
      for (size_t i = 0; i < names.size(); ++i)
        json.Key(names[i]).Object([&] { AddCapabilities(json, run.tiers[i].plan); });
    });
    json.Key("profiles").Object([&] {
      json.Key("VP_SPVFIT_modules").Object([&] { AddProfile(json, run); });
    });
  });
  out << '\n';
}

}  // namespace spvfit
