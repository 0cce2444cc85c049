// Works out a module's needs: the only caller of inference, validation and measurement together.

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "rules/extract/specialization.h"
#include "rules/needs/module_needs.h"
#include "rules/source/source.h"

namespace spvfit {

// Which parts of ModuleNeeds to fill in. These name work, never a target.
struct ExtractOptions {
  // Each level includes those before it.
  enum class Validation : uint8_t { kNone, kOwnRules, kUniversal, kVulkan };
  // kAmounts is what plain and OpenCL profiles judge. kUsage keeps only the numbers of those, which
  // is what `needs` reports.
  enum class Measures : uint8_t { kNone, kUsage, kAmounts, kAll };

  Validation validation = Validation::kVulkan;
  Measures measures = Measures::kAll;
  bool entry_point_triples = false;
  bool instruction_triples = false;
  bool constants = false;
  // What each entry point offers to the other stages of a pipeline, and takes from them.
  bool stages = false;

  // Consider only the entry points of this name, if the module has any.
  std::optional<std::string> entry_point;
  // Set for a member of a link. A library, which has no entry point, is then narrowed to this part.
  std::optional<LinkedPart> link;
  std::vector<SpecSetting> settings;
  NamedVariants named_variants;
  // The subgroup size that the application will require of compute, task and mesh stages.
  std::optional<uint32_t> subgroup_size;
  // Whether the application will require full subgroups of those stages.
  bool full_subgroups = false;
};

// Fails if a setting does not suit its constant, or the settings make too many variants.
absl::StatusOr<ModuleNeeds> Extract(const Source& source, const ExtractOptions& options = {});

}  // namespace spvfit
