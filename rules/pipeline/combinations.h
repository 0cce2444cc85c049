// Which variants of a pipeline's stages are used together.

#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rules/pipeline/pipeline.h"

namespace spvfit {

inline constexpr size_t kMaxCombinations = 4096;

struct Combination {
  // One for each stage.
  std::vector<const VariantNeeds*> variants;
  // As in VariantNeeds, of all those together.
  std::string label;
  std::map<uint32_t, uint64_t> values;
  std::string name;
  VariantScope scope;
};

// Variants go together if some device is given both, their names do not differ, and they give one
// value to each constant that they share, by SpecId or by name. A variant that agrees with none of
// another stage's goes with all of them, since each stage is specialized by itself.
// Empty if there are more than kMaxCombinations.
std::optional<std::vector<Combination>> CombineVariants(std::span<const PipelineStage> stages);

}  // namespace spvfit
