// The keys for image formats in a profile's `vulkan:` section.
#pragma once

#include "profiles/model/profile.h"
#include "support/yaml/reader.h"
#include "support/yaml/writer.h"

namespace spvfit {

// What `section` states of a use replaces what `formats` has inherited.
void ReadFormats(YamlReader& yaml, const YamlReader::Fields& section, StatedFormats& formats);

// One item of `remove`: forgets all that was inherited of a format. False if it names no format.
bool RemoveFormat(std::string_view name, StatedFormats& formats);

void WriteFormats(YamlWriter& out, const StatedFormats& formats);

}  // namespace spvfit
