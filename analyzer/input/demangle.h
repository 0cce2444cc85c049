#pragma once

#include <string>
#include <string_view>

namespace spvfit {

// What the source calls the variable that a symbol stands for, such as "shaders::blur". A symbol
// that is not mangled, or that involves a template, comes back as it is.
std::string VariableNameOf(std::string_view symbol);

}  // namespace spvfit
