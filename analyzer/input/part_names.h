// Names the modules in a file after the arrays or symbols that hold them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "analyzer/input/parts.h"

namespace spvfit {

// What a module may be called. No other module of the file answers to the first name, which ends
// in "~N" if all the module's own names are shared. No name has a "/" or a "#", or starts with a
// digit.
using PartNames = std::vector<std::string>;

// One list for each of `parts`, which are in the file's order. Text with one array may be given
// whole, as its own part.
std::vector<PartNames> NamesOfParts(std::string_view file, const Parts& parts);

}  // namespace spvfit
