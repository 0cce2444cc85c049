#include "rules/views/usage.h"

#include <cstdlib>

#include "rules/measure/pass.h"

namespace spvfit {

std::vector<Usage> MeasureUsage(const Analysis& analysis, std::span<const Variant> variants) {
  std::vector<Usage> usages(analysis.entry_points.size());
  if (usages.empty()) return usages;
  for (const Variant& variant : variants) {
    const Specialized specialized(analysis, variant.values);
    ForEachStage(specialized, {.only_limits = true}, [&](size_t position, DeviceNeeds& needs) {
      for (const LimitNeed& need : needs.limits) {
        auto& most = usages[position].try_emplace(need.LimitName(), need.value()).first->second;
        if (!need.amount.exact()) most.reset();
        if (most && need.amount.value() > std::abs(*most)) most = need.value();
      }
    });
  }
  return usages;
}

}  // namespace spvfit
