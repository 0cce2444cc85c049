// Calls glslang, which is loaded on first use so that a run with no source does not pay for it.
// glslang can crash, or never end, on a bad source.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "spvfit/sources/include_graph.h"
#include "spvfit/sources/languages.h"
#include "spvfit/sources/macros.h"

namespace spvfit {

inline constexpr size_t kMaxIncludeDepth = 100;

struct GlslangInput {
  const SourceTree& tree;
  const Macros& macros;
  // A position among kGlslStages.
  size_t stage;
  const GlslTarget& target;
};

struct GlslangOutput {
  // With debug lines; empty if the source does not compile.
  std::vector<uint32_t> words;
  std::string log;
  // Why an #include failed, which the log does not say.
  std::string include_error;
};

// These fail only if glslang cannot be loaded.

absl::StatusOr<GlslangOutput> RunGlslang(const GlslangInput& input);

// Goes as far as it can, and reports no error in the source.
absl::StatusOr<std::string> Preprocess(const GlslangInput& input);

}  // namespace spvfit
