#include "rules/views/usage/usage.h"

#include <cstdlib>

#include "rules/joint/joint.h"

namespace spvfit {
namespace {

void Add(Usage& usage, const std::string& limit, int64_t value, bool exact) {
  std::optional<int64_t>& most = usage.try_emplace(limit, value).first->second;
  if (!exact) most.reset();
  if (most && std::abs(value) > std::abs(*most)) most = value;
}

}  // namespace

std::vector<Usage> UsageOf(const ModuleNeeds& needs) {
  std::vector<Usage> usages(needs.entry_points.size());
  for (const VariantNeeds& variant : needs.variants) {
    for (size_t i = 0; i < variant.entry_points.size(); ++i) {
      for (const LimitNeed& need : variant.entry_points[i].limits)
        Add(usages[i], need.LimitName(), need.value(), need.amount.exact());
      for (const JointNeed& need : variant.entry_points[i].joint) {
        if (const JointSummary summary = Summarize(need); summary.amount)
          Add(usages[i], summary.subject, summary.amount->value(), summary.amount->exact());
      }
    }
  }
  return usages;
}

}  // namespace spvfit
