#pragma once

#include <string>

namespace spvfit {

// Our version and then, a line each, those of the sources that verdicts depend on.
std::string VersionText();

}  // namespace spvfit
