#include "profiles/target.h"

#include <utility>

namespace spvfit {
namespace {

// Vulkan 1.0, "Required Limits".
std::optional<int64_t> DefaultLimit(vk::Property limit) {
  using enum vk::Property;
  switch (limit) {
    case maxComputeWorkGroupInvocations:
    case maxComputeWorkGroupSize_0:
    case maxComputeWorkGroupSize_1:
      return 128;
    case maxComputeWorkGroupSize_2:
      return 64;
    case maxComputeSharedMemorySize:
      return 16384;
    default:
      return std::nullopt;
  }
}

}  // namespace

Target::Target(Profile profile)
    : profile_(std::move(profile)),
      version_(profile_.version.value_or(k1_0)),
      capabilities_(WithImplied(profile_.capabilities)),
      extensions_(profile_.extensions) {
  for (size_t i = 0; i < kExtensionCount; ++i) {
    const auto extension = static_cast<Extension>(i);
    if (InfoOf(extension).absorbed_in <= version_) extensions_.insert(extension);
  }
}

std::optional<int64_t> Target::Limit(vk::Property limit, bool for_kernel) const {
  if (const auto stated = profile_.limits.find(limit); stated != profile_.limits.end())
    return stated->second;
  return for_kernel ? std::nullopt : DefaultLimit(limit);
}

}  // namespace spvfit
