#pragma once

#include <span>
#include <string>
#include <utility>

namespace spvfit {

// The seconds that one core takes over all of some binary modules: to load them and infer their
// needs, and for spvBinaryParse to parse them with a callback that does nothing.
std::pair<double, double> RaceParsers(std::span<const std::string> modules);

}  // namespace spvfit
