#include "rules/lint/fit/recompile.h"

#include <algorithm>
#include <optional>

#include "absl/strings/str_cat.h"
#include "profiles/vulkan/versions.h"

namespace spvfit {
namespace {

// SPIRV-Headers' spir-v.xml, "SPIR-V Tool IDs".
enum Generator : uint8_t { kShaderc = 13, kDxc = 14, kSlang = 40 };

// The version of Vulkan whose highest SPIR-V is exactly this.
std::optional<int> VulkanOf(Version version) {
  for (int minor = 0; minor <= vk::LatestApiMinor(); ++minor) {
    if (vk::HighestSpirv(minor) == version) return minor;
  }
  return std::nullopt;
}

// Empty if the compiler has no flag for the version.
std::string FlagFor(const ModuleNeeds& needs, Version version) {
  if (needs.declared.is_kernel)
    return absl::StrCat("llvm-spirv's --spirv-max-version=", ToString(version));
  if (needs.generator == kSlang) return absl::StrCat("slangc's -profile spirv_1_", version.minor);
  const std::optional<int> vulkan = VulkanOf(version);
  const std::string environment = absl::StrCat("vulkan1.", vulkan.value_or(1));
  if (needs.generator == kDxc) {
    if (!vulkan && version != k1_4) return "";
    return absl::StrCat("DXC's -fspv-target-env=", environment, vulkan ? "" : "spirv1.4");
  }
  if (needs.generator == kShaderc) {
    return absl::StrCat("glslc's --target-env=", environment,
                        vulkan ? "" : " --target-spv=spv" + ToString(version));
  }
  return absl::StrCat("glslang's --target-env ", environment,
                      vulkan ? "" : " --target-env spirv" + ToString(version));
}

}  // namespace

std::string RecompileAdvice(const ModuleNeeds& needs, Version version) {
  const std::optional<int> vulkan = needs.declared.is_kernel ? std::nullopt : VulkanOf(version);
  const std::string flag = FlagFor(needs, version);
  return absl::StrCat("recompile for SPIR-V ", ToString(version),
                      vulkan ? absl::StrCat(" (Vulkan 1.", *vulkan, ")") : "",
                      flag.empty() ? "" : ", as with ", flag);
}

// Before SPIR-V 1.3, glslang and DXC write a storage buffer as a BufferBlock, which needs no
// extension. Slang does not, and some other extensions build on the storage class.
ExtensionSet ExtensionsOnceRecompiled(const ModuleNeeds& needs) {
  constexpr Extension kStorageClass = Extension::SPV_KHR_storage_buffer_storage_class;
  const auto builds_on_it = [](Extension it) {
    return std::ranges::any_of(InfoOf(it).dependencies, [](const AnyOf<Extension>& list) {
      return list.contains(kStorageClass);
    });
  };
  ExtensionSet gained = needs.lowest.extensions - needs.declared.extensions;
  if (needs.generator != kSlang && std::ranges::none_of(needs.lowest.extensions, builds_on_it))
    gained.erase(kStorageClass);
  return gained;
}

}  // namespace spvfit
