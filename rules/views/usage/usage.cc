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

void Add(Usage& usage, const DeviceNeeds& device) {
  for (const LimitNeed& need : device.limits)
    Add(usage, need.LimitName(), need.value(), need.amount.exact());
  for (const JointNeed& need : device.joint) {
    if (const JointSummary summary = Summarize(need); summary.amount)
      Add(usage, summary.subject, summary.amount->value(), summary.amount->exact());
  }
}

}  // namespace

std::vector<Usage> UsageOf(const ModuleNeeds& needs) {
  std::vector<Usage> usages(needs.entry_points.size());
  for (const VariantNeeds& variant : needs.variants) {
    for (size_t i = 0; i < variant.entry_points.size(); ++i)
      Add(usages[i], variant.entry_points[i]);
  }
  return usages;
}

Usage LibraryUsageOf(const ModuleNeeds& needs) {
  Usage usage;
  for (const VariantNeeds& variant : needs.variants) Add(usage, variant.library);
  return usage;
}

}  // namespace spvfit
