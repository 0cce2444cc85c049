#pragma once

#include <cstdint>
#include <map>

#include "rules/needs/module_needs.h"

namespace spvfit {

Usage UsageOf(const DeviceNeeds& device);

// Takes the usage of one entry point after another.
class UsagesBuilder {
 public:
  void Add(Usage usage);
  Usages Finish() &&;

 private:
  std::map<Usage, uint32_t> positions_;
  Usages usages_;
};

// Replaces the needs of the variant's entry points with their usage, which is far smaller.
void KeepOnlyUsage(VariantNeeds& variant);

// The most that any part of the module asks of each limit under the variant.
Usage UsageOf(const VariantNeeds& variant);

// For each of the module's entry points, the most that any variant asks of each limit.
Usages UsageOf(const ModuleNeeds& needs);
// Likewise for the part of a kernel module that no entry point reaches.
Usage LibraryUsageOf(const ModuleNeeds& needs);

}  // namespace spvfit
