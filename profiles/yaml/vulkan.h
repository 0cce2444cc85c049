#pragma once

#include "profiles/model/profile.h"
#include "profiles/yaml/limits.h"
#include "support/yaml/reader.h"

namespace spvfit {

// Reads the `vulkan:` section into a profile that has its inherited values and its `limits`.
void ReadVulkanSection(YamlReader& yaml, const YamlReader::Value& section, LimitReader& limits,
                       Profile& profile);

}  // namespace spvfit
