#include "rules/usage.h"

#include <algorithm>

#include "rules/device/pass.h"

namespace spvfit {

std::vector<Usage> MeasureUsage(const Analysis& analysis, std::span<const Variant> variants) {
  std::vector<Usage> usages(analysis.entry_points.size());
  if (usages.empty()) return usages;
  for (const Variant& variant : variants) {
    const Specialized specialized(analysis, variant.values);
    for (const LimitNeed& need : FindDeviceNeeds(specialized).limits) {
      const auto entry = std::ranges::lower_bound(analysis.entry_points, need.entry_point);
      auto& most = usages[entry - analysis.entry_points.begin()]
                       .try_emplace(vk::NameOf(need.limit), need.amount.value())
                       .first->second;
      most = most && need.amount.exact() ? std::optional(std::max(*most, need.amount.value()))
                                         : std::nullopt;
    }
  }
  return usages;
}

}  // namespace spvfit
