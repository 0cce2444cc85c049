#include "rules/lint/asked.h"

namespace spvfit {

std::vector<AnyOf<Capability>> UndeclaredCapabilityNeeds(const Analysis& analysis, Api api) {
  // An API offers each capability on its own, so one that is only implied must be asked for.
  const CapabilitySet& covered =
      api == Api::kPlain ? analysis.declared.enabled : analysis.declared.capabilities;
  std::vector<AnyOf<Capability>> lists;
  for (const SitedNeed& sited : analysis.selected_needs) {
    const AnyOf<Capability>& list = sited.need->requirement.capabilities;
    if (!list.empty() && sited.need->binds() && !covered.contains_any(list)) lists.push_back(list);
  }
  return lists;
}

ExtensionSet AskedExtensions(const Analysis& analysis, Api api) {
  // Under Vulkan, the feature behind an undeclared need is its one cause.
  return analysis.declared.extensions |
         (api == Api::kVulkan ? ExtensionSet() : analysis.selected.extensions);
}

}  // namespace spvfit
