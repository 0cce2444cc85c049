#pragma once

#include <string_view>

namespace spvfit {

// Each fuzz target defines this.
void Fuzz(std::string_view input);

// Aborts, so that libFuzzer keeps the input.
void Require(bool holds, std::string_view claim);

}  // namespace spvfit
