// The plan as our own JSON, and as a Vulkan Profiles file.

#include "absl/strings/str_cat.h"
#include "spvfit/report/enable_report.h"
#include "spvfit/report/json.h"

namespace spvfit {
namespace {

Json ValueJson(vk::Property property, int64_t value) {
  const vk::PropertyType type = vk::InfoOf(property).type;
  if (type == vk::PropertyType::kBoolean) return value != 0;
  const std::vector<std::string_view> names = NamesOfValue(property, value);
  if (names.empty()) return value;
  return type == vk::PropertyType::kIndependence ? Json(names.front()) : Json(names);
}

Json PathsJson(const EnableReport& report, const DevicePlan::Askers& modules) {
  Json paths = Json::array();
  for (const size_t module : modules) paths.push_back(report.paths[module]);
  return paths;
}

Json WithCause(Json json, const EnableReport& report, const DevicePlan::Cause& cause) {
  json["dependency_of"] = Json::array();
  for (const vk::Condition it : cause.dependents)
    json["dependency_of"].push_back(vk::SubjectOf(it));
  json["modules"] = PathsJson(report, cause.modules);
  return json;
}

Json ExtensionsJson(const EnableReport& report, std::span<const DevicePlan::Extension> extensions) {
  Json list = Json::array();
  for (const auto& [extension, cause] : extensions)
    list.push_back(WithCause({{"name", vk::NameOf(extension)}}, report, cause));
  return list;
}

Json SlotJson(std::string_view name, const vk::Slot& slot, std::string_view member,
              bool guaranteed) {
  const std::string_view type = slot.source.structure_type;
  return {{"name", name},
          {"struct", slot.source.name},
          {"structure_type", type.empty() ? Json() : Json(type)},
          {"member", member},
          {"guaranteed", guaranteed}};
}

// The format has no way to state one axis, so the others get what the device has anyway.
Json WholeValue(const Target& least, vk::Property property) {
  const vk::PropertyInfo& info = vk::InfoOf(property);
  if (info.axes == 1) return ValueJson(property, least.profile().limits.at(property));
  const auto first = static_cast<vk::Property>(static_cast<size_t>(property) - info.axis);
  Json axes = Json::array();
  for (size_t axis = 0; axis < info.axes; ++axis)
    axes.push_back(least.ValueOf(vk::OnAxis(first, axis)).guaranteed.value_or(0));
  return vk::IsExtent(property) ? Json{{"width", axes[0]}, {"height", axes[1]}} : axes;
}

}  // namespace

std::string EnableModuleJson(const ReportContext& context, std::string_view path,
                             const Findings& findings) {
  return Dump({{"path", path},
               {"counted", std::ranges::none_of(findings, &Finding::is_error)},
               {"findings", FindingsJson(context, path, findings)}});
}

Rope EnableJson(const EnableReport& report, std::span<const Outcome> outcomes, size_t piece) {
  const DevicePlan& plan = report.plan;
  Json head = {{"schema", 1},
               {"api_version", absl::StrCat("1.", plan.api_minor)},
               {"instance_extensions", ExtensionsJson(report, plan.instance_extensions)},
               {"device_extensions", ExtensionsJson(report, plan.device_extensions)}};
  for (const char* key : {"features", "properties", "caveats", "conflicts"})
    head[key] = Json::array();
  for (const DevicePlan::Feature& it : plan.features) {
    head["features"].push_back(
        WithCause(SlotJson(vk::NameOf(it.feature), it.slot, it.slot.member, it.guaranteed), report,
                  it.cause));
  }
  for (const DevicePlan::Property& it : plan.properties) {
    Json json = SlotJson(vk::NameOf(it.property), it.slot, MemberOf(it), it.guaranteed);
    json["needed"] = ValueJson(it.property, it.value);
    json["modules"] = PathsJson(report, it.modules);
    head["properties"].push_back(json);
  }
  for (const auto& [caveat, modules] : plan.caveats) {
    head["caveats"].push_back({{"subject", caveat.subject},
                               {"message", caveat.message},
                               {"modules", PathsJson(report, modules)}});
  }
  for (const auto& [exclusion, of_one, of_other] : plan.conflicts) {
    const auto side = [&](vk::Condition condition, const DevicePlan::Askers& modules) {
      return Json{{"name", vk::SubjectOf(condition)}, {"modules", PathsJson(report, modules)}};
    };
    head["conflicts"].push_back(
        {{"between", Json::array({side(exclusion.one, of_one), side(exclusion.other, of_other)})},
         {"vuid", exclusion.vuid}});
  }
  return JsonDocument(head, outcomes, piece);
}

std::string EnableProfile(const EnableReport& report) {
  const DevicePlan& plan = report.plan;
  const Target least(ProfileOf(plan));
  Json block = Json::object();
  for (const vk::Extension it : least.profile().vulkan.value().extensions)
    block["extensions"][vk::NameOf(it)] = 1;
  for (const DevicePlan::Feature& it : plan.features)
    block["features"][it.slot.source.name][it.slot.member] = true;
  for (const DevicePlan::Property& it : plan.properties) {
    if (it.guaranteed) continue;
    Json& members = it.slot.source.structure_type.empty()
                        ? block["properties"]["VkPhysicalDeviceProperties"]["limits"]
                        : block["properties"][it.slot.source.name];
    members[it.slot.member] = WholeValue(least, it.property);
  }
  std::string description = absl::StrCat("Written by spvfit for ", report.Scope(), ".");
  for (const auto& [caveat, modules] : plan.caveats)
    absl::StrAppend(&description, " Not covered: ", caveat.subject, " (", caveat.message, ").");
  Json file = {{"$schema", "https://schema.khronos.org/vulkan/profiles-0.8-latest.json#"}};
  file["capabilities"]["modules"] = block;
  file["profiles"]["VP_SPVFIT_modules"] = {
      {"version", 1},
      {"api-version", absl::StrCat("1.", plan.api_minor, ".0")},
      {"label", "What the modules need"},
      {"description", description},
      {"capabilities", Json::array({"modules"})}};
  return file.dump(2) + "\n";
}

}  // namespace spvfit
