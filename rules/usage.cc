#include "rules/usage.h"

#include <algorithm>

#include "rules/device/pass.h"

namespace spvfit {

std::vector<Usage> MeasureUsage(const Analysis& analysis, std::span<const Variant> variants) {
  std::vector<Usage> usages(analysis.entry_points.size());
  if (usages.empty()) return usages;
  for (const Variant& variant : variants) {
    const Specialized specialized(analysis, variant.values);
    const DeviceNeeds needs = FindDeviceNeeds(specialized, {.only_limits = true});
    for (const LimitNeed& need : needs.limits) {
      const auto entry = std::ranges::lower_bound(analysis.entry_points, need.entry_point);
      auto& most = usages[entry - analysis.entry_points.begin()]
                       .try_emplace(need.LimitName(), need.value())
                       .first->second;
      if (!need.amount.exact()) most.reset();
      if (most && need.amount.value() > std::abs(*most)) most = need.value();
    }
  }
  return usages;
}

}  // namespace spvfit
