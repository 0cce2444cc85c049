// The versions of Vulkan, by their minor numbers, and the SPIR-V that each accepts.
#pragma once

#include "analyzer/grammar/version.h"
#include "profiles/vulkan/registry.h"

namespace spvfit::vk {

// The newest version that vk.xml describes.
int LatestApiMinor();

// The newest SPIR-V that a device of a version accepts, given its extensions.
Version HighestSpirv(int api_minor, const ExtensionSet& extensions = {});

// The oldest version of Vulkan that can accept a version of SPIR-V, perhaps by an extension. For
// SPIR-V that no version accepts, the oldest that comes nearest.
int LowestApiMinor(Version spirv);

}  // namespace spvfit::vk
