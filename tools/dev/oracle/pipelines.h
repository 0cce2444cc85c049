// Graphics pipelines to put to the layers.
#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "tools/dev/oracle/shader.h"
#include "tools/dev/testing/scratch.h"

namespace spvfit {

using Pipeline = std::vector<const Shader*>;

// The stages of the folder's pipeline cases, named so that those of one case share a stem.
std::vector<Shader> LoadCaseStages(const std::filesystem::path& folder, const Scratch& scratch);

// The shaders of each stem, the folder's pairs, and seeded swaps of one stage for a stranger.
std::vector<Pipeline> ListPipelines(const std::filesystem::path& folder,
                                    std::span<const Shader* const> shaders);

// With the joint needs, and with the oracle's name for a pipeline in place of a path.
Shader AsOneShader(const Pipeline& pipeline);

}  // namespace spvfit
