// The reports of `enable`.
#pragma once

#include <ostream>
#include <string_view>

#include "spvfit/results/results.h"

namespace spvfit {

// `format` is "text", "json", "c" or "profile". What it has no place for goes to `aside`.
void WriteEnable(const EnableRun& run, std::string_view format, std::ostream& out,
                 std::ostream& aside);

}  // namespace spvfit
