#include "spvfit/report/enable_report.h"

#include <bit>
#include <ranges>

#include "absl/strings/str_cat.h"
#include "support/text/text.h"

namespace spvfit {

std::string EnableReport::Scope() const {
  return absl::StrCat(Counted(std::ssize(paths), "module"), " on Vulkan 1.", plan.api_minor,
                      left_out == 0
                          ? ""
                          : absl::StrCat(", leaving out ", Grouped(static_cast<int64_t>(left_out)),
                                         " with errors"));
}

std::string EnableReport::Some(const DevicePlan::Askers& modules) const {
  constexpr size_t kFew = 3;
  std::vector<std::string_view> names;
  for (const size_t module : modules | std::views::take(kFew)) names.push_back(paths[module]);
  const std::string rest = absl::StrCat(Grouped(std::ssize(modules) - std::ssize(names)), " more");
  if (modules.size() > kFew) names.push_back(rest);
  return Printable(Listed(names, "and"));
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

}  // namespace spvfit
