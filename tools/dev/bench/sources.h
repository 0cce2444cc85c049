#pragma once

#include <filesystem>
#include <string>

namespace spvfit {

// Times `check` on a tree of GLSL that holds no binaries, beside the glslc and spirv-val on PATH.
void BenchSources(const std::string& program, const std::filesystem::path& tree);

}  // namespace spvfit
