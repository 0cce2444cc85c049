// Reads the pipelines of a conformance folder; docs/development.md gives its layout.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "tools/dev/testing/corpus.h"
#include "tools/dev/testing/scratch.h"

namespace spvfit {

// Its `path` is the case's folder.
struct PipelineCase : Case {
  // A binary for each stage.
  std::vector<std::string> stages;
};

// Compiles the stages into `scratch`, with glslang and spirv-as. Throws if one does not compile.
std::vector<PipelineCase> CompilePipelineCases(const std::filesystem::path& folder,
                                               const Scratch& scratch);

// A vertex and a fragment shader of the corpus, by their names below corpus/.
struct StagePair {
  std::string vertex;
  std::string fragment;
  bool layers_accept = false;
};

std::vector<StagePair> ReadStagePairs(const std::filesystem::path& folder);

// "a/b" for "a/b.vert.spv": the stages of one pipeline share this.
std::string PipelineStemOf(const std::string& name);

}  // namespace spvfit
