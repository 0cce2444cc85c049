// The `opencl:` section, and its limits, as YAML.
#pragma once

#include <optional>
#include <string_view>

#include "profiles/opencl/section.h"
#include "support/yaml/reader.h"

namespace spvfit::cl {

// Adds to what `device` has inherited, if anything.
void ReadSection(YamlReader& yaml, const YamlReader::Value& section,
                 std::optional<OpenClProfile>& device);

// One entry of `limits`.
void ReadLimit(YamlReader& yaml, const YamlReader::Value& entry, OpenClProfile& device);

// One item of `remove`. False if it is not the name of anything of OpenCL's.
bool ReadRemoval(YamlReader& yaml, const YamlReader::Value& item, OpenClProfile& device);

}  // namespace spvfit::cl
