// The reports of `needs`.
#pragma once

#include <ostream>
#include <string_view>

#include "spvfit/results/results.h"

namespace spvfit {

// `format` is "text", "concise", "json" or "mlir". What it has no place for goes to `aside`. Text
// and JSON show each entry point's triple, so the needs must hold those.
void WriteNeeds(const NeedsRun& run, std::string_view format, std::ostream& out,
                std::ostream& aside);

}  // namespace spvfit
