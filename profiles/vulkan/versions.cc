#include "profiles/vulkan/versions.h"

#include <algorithm>

namespace spvfit::vk {

int LatestApiMinor() {
  int latest = 0;
  for (const MandatoryFeature& it : MandatoryFeatures())
    latest = std::max(latest, it.api.api_minor());
  return latest;
}

// Vulkan's appendix "Vulkan Environment for SPIR-V", "Versions and Formats".
Version HighestSpirv(int api_minor, const ExtensionSet& extensions) {
  if (api_minor == 0) return k1_0;
  if (api_minor == 1) return extensions.contains(Extension::KHR_spirv_1_4) ? k1_4 : k1_3;
  return api_minor == 2 ? k1_5 : k1_6;
}

int LowestApiMinor(Version spirv) {
  spirv = std::min(spirv, HighestSpirv(LatestApiMinor()));
  int api_minor = 0;
  while (HighestSpirv(api_minor, ExtensionSet::All()) < spirv) ++api_minor;
  return api_minor;
}

}  // namespace spvfit::vk
