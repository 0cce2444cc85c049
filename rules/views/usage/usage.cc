#include "rules/views/usage/usage.h"

#include <cstdlib>
#include <optional>
#include <string>
#include <utility>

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

void Add(Usage& usage, const Usage& other) {
  for (const auto& [limit, amount] : other)
    Add(usage, limit, amount.value_or(0), amount.has_value());
}

}  // namespace

Usage UsageOf(const DeviceNeeds& device) {
  Usage usage;
  Add(usage, device);
  return usage;
}

void UsagesBuilder::Add(Usage usage) {
  const auto position = static_cast<uint32_t>(positions_.size());
  usages_.rows.push_back(positions_.try_emplace(std::move(usage), position).first->second);
}

Usages UsagesBuilder::Finish() && {
  usages_.distinct.resize(positions_.size());
  while (!positions_.empty()) {
    auto node = positions_.extract(positions_.begin());
    usages_.distinct[node.mapped()] = std::move(node.key());
  }
  return std::move(usages_);
}

void KeepOnlyUsage(VariantNeeds& variant) {
  UsagesBuilder usages;
  for (const DeviceNeeds& device : std::exchange(variant.entry_points, {}))
    usages.Add(UsageOf(device));
  variant.usages = std::move(usages).Finish();
}

Usage UsageOf(const VariantNeeds& variant) {
  Usage usage = UsageOf(variant.library);
  for (const DeviceNeeds& device : variant.entry_points) Add(usage, device);
  for (const Usage& it : variant.usages.distinct) Add(usage, it);
  return usage;
}

Usages UsageOf(const ModuleNeeds& needs) {
  if (needs.variants.size() == 1 && needs.variants[0].usages.size() == needs.entry_points.size())
    return needs.variants[0].usages;
  UsagesBuilder usages;
  for (size_t i = 0; i < needs.entry_points.size(); ++i) {
    Usage most;
    for (const VariantNeeds& variant : needs.variants) {
      if (i < variant.entry_points.size()) Add(most, variant.entry_points[i]);
      if (i < variant.usages.size()) Add(most, variant.usages[i]);
    }
    usages.Add(std::move(most));
  }
  return std::move(usages).Finish();
}

Usage LibraryUsageOf(const ModuleNeeds& needs) {
  Usage usage;
  for (const VariantNeeds& variant : needs.variants) Add(usage, variant.library);
  return usage;
}

}  // namespace spvfit
