#pragma once

#include <string>
#include <string_view>

namespace spvfit {

// The form in which the names of devices are compared: lower-case words with one space between
// them, and no trademark signs. "Adreno (TM) 740" is "adreno 740", and "S9+" is "s9 plus".
std::string DeviceWords(std::string_view name);

}  // namespace spvfit
