#pragma once

#include <filesystem>
#include <string>

namespace spvfit {

// Prints what a thousand pipelines add to the time of checking their modules. They are made of
// the pairs of stages in the conformance folder.
void BenchPipelines(const std::string& program, const std::filesystem::path& folder);

}  // namespace spvfit
