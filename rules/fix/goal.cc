#include "rules/fix/goal.h"

#include <algorithm>
#include <array>

#include "rules/findings/rule.h"
#include "rules/lint/fit/offers.h"
#include "rules/rewrite/twins.h"

namespace spvfit {
namespace {

using enum Extension;
using vk::Feature;

// A rewrite can do without each of these.
constexpr ExtensionSet kDispensable = {SPV_KHR_non_semantic_info,
                                       SPV_KHR_relaxed_extended_instruction,
                                       SPV_GOOGLE_user_type,
                                       SPV_GOOGLE_hlsl_functionality1,
                                       SPV_GOOGLE_decorate_string,
                                       SPV_KHR_no_integer_wrap_decoration,
                                       SPV_KHR_storage_buffer_storage_class};

constexpr std::array<vk::Condition, 3> kForWritable = {
    Feature::fragmentStoresAndAtomics, Feature::vertexPipelineStoresAndAtomics,
    Feature::shaderStorageImageWriteWithoutFormat};
constexpr vk::Condition kForReadable = Feature::shaderStorageImageReadWithoutFormat;
constexpr vk::Condition kForLocalSizeId = Feature::maintenance4;

// Those of some names that every target has.
Names Offered(const Names& names, std::span<const Target> targets) {
  const auto all_have = [&](auto item) {
    return std::ranges::all_of(targets,
                               [&](const Target& it) { return it.Offers(item) == Offer::kYes; });
  };
  Names offered;
  for (const Capability it : names.capabilities) {
    if (all_have(it)) offered.capabilities.insert(it);
  }
  for (const Extension it : names.extensions) {
    if (all_have(it)) offered.extensions.insert(it);
  }
  return offered;
}

template <typename T>
void SortUnique(std::vector<T>& items) {
  std::ranges::sort(items);
  items.erase(std::ranges::unique(items).begin(), items.end());
}

void AddUnmet(const FeatureNeed& need, const Target& target, DeviceGoal& goal) {
  if (need.any_of.empty() || target.api() != Api::kVulkan || Meets(target, need) == Offer::kYes)
    return;
  const vk::Condition feature = need.any_of.front();
  goal.lacks_local_size_id |= feature == kForLocalSizeId;
  if (feature != kForReadable && std::ranges::count(kForWritable, feature) == 0) return;
  std::vector<Site>& variables = feature == kForReadable ? goal.write_only : goal.read_only;
  variables.insert(variables.end(), need.variables.begin(), need.variables.end());
}

// The extensions that the module may come to need at a lower version.
ExtensionSet ExtensionsBelow(const ModuleNeeds& needs, Version version) {
  ExtensionSet extensions;
  for (const Extension it : needs.lowest.extensions | kDispensable) {
    if (version < InfoOf(it).absorbed_in && InfoOf(it).absorbed_in <= needs.declared.version)
      extensions.insert(it);
  }
  return extensions;
}

}  // namespace

FixGoal GoalFor(const ModuleNeeds& needs, std::span<const Target> targets) {
  FixGoal goal;
  DeviceGoal& devices = goal.devices.emplace();
  Names relevant = needs.declared | needs.needed | Names{.capabilities = needs.needed.implied};
  for (const Target& target : targets) {
    goal.for_vulkan |= target.api() == Api::kVulkan;
    if (target.version() < needs.declared.version) {
      goal.lower_versions.push_back(target.version());
      relevant.extensions |= ExtensionsBelow(needs, target.version());
    }
    // No specialization changes these needs.
    for (const DeviceNeeds& entry_point : needs.variants.front().entry_points) {
      for (const FeatureNeed& need : entry_point.features) AddUnmet(need, target, devices);
    }
  }
  devices.lacking = relevant - Offered(relevant, targets);
  devices.twins = Offered(TwinsOf(devices.lacking), targets);
  SortUnique(goal.lower_versions);
  SortUnique(devices.read_only);
  SortUnique(devices.write_only);
  return goal;
}

bool MayMend(const FixGoal& goal, const Finding& finding) {
  if (finding.fixable || finding.rule == &rules::kUnsupportedVersion ||
      finding.rule == &rules::kWrongVersion)
    return true;
  if (!finding.declaration.empty()) {
    const std::optional<Extension> extension = FindExtension(finding.declaration);
    return !goal.devices->twins.empty() || (extension && kDispensable.contains(*extension)) ||
           finding.declaration == NameOf(Capability::ShaderLayer) ||
           finding.declaration == NameOf(Capability::ShaderViewportIndex);
  }
  const auto is_subject = [&](vk::Condition it) { return finding.subject == vk::SubjectOf(it); };
  return is_subject(kForLocalSizeId) || is_subject(kForReadable) ||
         std::ranges::any_of(kForWritable, is_subject);
}

}  // namespace spvfit
