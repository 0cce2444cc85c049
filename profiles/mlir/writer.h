// Needs and profiles as attributes of MLIR's SPIR-V dialect.
#pragma once

#include <string>
#include <string_view>

#include "profiles/model/target.h"
#include "support/text/errors.h"

namespace spvfit {

// Both are whole lines.
struct MlirAttribute {
  std::string text;
  // What MLIR has no name for, or will assume.
  std::string remarks;
};

// `#spirv.vce<...>`, under a comment with the path.
MlirAttribute MlirVce(std::string_view path, Version version, const CapabilitySet& capabilities,
                      const ExtensionSet& extensions);

// `#spirv.target_env<...>`, with only what the target is sure to offer.
absl::StatusOr<MlirAttribute> MlirTargetEnv(const Target& target);

}  // namespace spvfit
