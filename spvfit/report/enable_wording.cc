#include "spvfit/report/enable_wording.h"

#include <bit>

#include "absl/strings/str_cat.h"
#include "spvfit/report/wording.h"
#include "support/text/text.h"

namespace spvfit {

std::string ScopeOf(const EnableRun& run) {
  const size_t left_out = run.modules.size() - run.planned.size();
  return absl::StrCat(
      Counted(run.planned.size(), "module"), " on Vulkan 1.", run.plan.api_minor,
      left_out == 0 ? "" : absl::StrCat(", leaving out ", Grouped(left_out), " with errors"));
}

std::vector<std::string_view> PathsOf(const EnableRun& run, const DevicePlan::Askers& modules) {
  std::vector<std::string_view> paths;
  paths.reserve(modules.size());
  for (const size_t asker : modules) paths.push_back(run.modules[run.planned[asker]].path);
  return paths;
}

std::string SomeOf(const EnableRun& run, const DevicePlan::Askers& modules) {
  return Printable(AFew(PathsOf(run, modules)));
}

std::string MemberOf(const DevicePlan::Property& need) {
  const vk::PropertyInfo& info = vk::InfoOf(need.property);
  if (info.axes == 1) return std::string(need.slot.member);
  if (vk::IsExtent(need.property))
    return absl::StrCat(need.slot.member, info.axis == 0 ? ".width" : ".height");
  return absl::StrCat(need.slot.member, "[", info.axis, "]");
}

std::vector<std::string_view> NamesOfValue(vk::Property property, int64_t value) {
  const vk::PropertyType type = vk::InfoOf(property).type;
  std::vector<std::string_view> names;
  for (const vk::NamedValue& it : vk::ValuesOf(type)) {
    if (type == vk::PropertyType::kIndependence) {
      if (it.value == value) return {it.name};
    } else if (std::has_single_bit(static_cast<uint64_t>(it.value)) && (value & it.value) != 0) {
      names.push_back(it.name);
      value &= ~it.value;
    }
  }
  return names;
}

void WriteValue(JsonWriter& json, vk::Property property, int64_t value) {
  const vk::PropertyType type = vk::InfoOf(property).type;
  if (type == vk::PropertyType::kBoolean) return json.Value(value != 0);
  const std::vector<std::string_view> names = NamesOfValue(property, value);
  if (names.empty()) return json.Value(value);
  type == vk::PropertyType::kIndependence ? json.Value(names.front()) : json.Value(names);
}

}  // namespace spvfit
