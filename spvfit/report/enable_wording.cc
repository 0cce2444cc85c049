#include "spvfit/report/enable_wording.h"

#include <algorithm>
#include <bit>
#include <set>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "spvfit/report/wording.h"
#include "support/files/paths.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

// "rayQuery and VK_KHR_x" as "ray_query_and_vk_khr_x".
std::string SnakeCase(std::string_view text) {
  std::string out;
  char previous = ' ';
  for (const char c : text) {
    const bool starts_word =
        !absl::ascii_isalnum(previous) || (absl::ascii_isupper(c) && absl::ascii_islower(previous));
    previous = c;
    if (!absl::ascii_isalnum(c)) continue;
    if (starts_word && !out.empty()) out += '_';
    out += absl::ascii_tolower(c);
  }
  return out;
}

}  // namespace

std::string ScopeOf(const EnableRun& run) {
  const size_t counted =
      std::ranges::lower_bound(run.planned, run.modules.size()) - run.planned.begin();
  const size_t left_out = run.modules.size() - counted;
  return absl::StrCat(Counted(counted, "module"), " on Vulkan 1.", run.plan.api_minor,
                      left_out == 0
                          ? ""
                          : absl::StrCat(", leaving out ", Grouped(left_out),
                                         run.HasErrors() ? " with errors" : " that it cannot run"));
}

std::string TitleOf(const TierPlan& tier) {
  if (!tier.alternative_of.empty())
    return absl::StrCat("the alternative ", tier.name, " of ", tier.alternative_of);
  const std::string when = absl::StrJoin(tier.when, " and ");
  return absl::StrCat("the optional tier ", tier.name,
                      when == tier.name ? "" : absl::StrCat(" (", when, ")"));
}

std::vector<std::string> IdentifiersOf(std::span<const TierPlan> tiers) {
  // The C header has that name already.
  std::set<std::string> taken = {"afterbind", "modules"};
  std::vector<std::string> identifiers;
  identifiers.reserve(tiers.size());
  for (const TierPlan& tier : tiers) {
    const std::string words =
        SnakeCase(tier.alternative_of.empty()
                      ? tier.name
                      : absl::StrCat(tier.alternative_of, " ", FileNameOf(tier.name)));
    std::string identifier = words.empty() ? "tier" : words;
    for (int i = 2; !taken.insert(Folded(identifier)).second; ++i)
      identifier = absl::StrCat(words.empty() ? "tier" : words, "_", i);
    identifiers.push_back(std::move(identifier));
  }
  return identifiers;
}

std::vector<std::string_view> PathsOf(const EnableRun& run, const DevicePlan::Askers& modules) {
  std::vector<std::string_view> paths;
  paths.reserve(modules.size());
  for (const size_t asker : modules) paths.push_back(run.Unit(run.planned[asker]).path);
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
