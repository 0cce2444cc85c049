#pragma once

#include "profiles/profile.h"
#include "profiles/yaml_limits.h"
#include "support/yaml_reader.h"

namespace spvfit {

// Reads the `vulkan:` section into a profile that has its inherited values and its `limits`.
void ReadVulkanSection(YamlReader& yaml, const YamlReader::Value& section, LimitReader& limits,
                       Profile& profile);

}  // namespace spvfit
