#pragma once

#include <span>
#include <string_view>

#include "analyzer/grammar/sets.h"

namespace spvfit {

// A capability that a module may rely on although no instruction shows it.
struct Undecidable {
  Capability capability;
  std::string_view reason;
};

// Why some capabilities can never be among ModelledCapabilities().
std::span<const Undecidable> UndecidableCapabilities();

}  // namespace spvfit
