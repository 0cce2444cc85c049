#pragma once

#include <string>

namespace spvfit {

// Times how long `spvfit lsp` takes from an edit to its diagnostics, over a tree of GLSL.
void BenchEdits(const std::string& program, const std::string& tree);

}  // namespace spvfit
