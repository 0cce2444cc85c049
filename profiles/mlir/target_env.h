#pragma once

#include <optional>
#include <set>

#include "profiles/mlir/names.h"
#include "profiles/model/profile.h"

namespace spvfit::mlir {

// What one `#spirv.target_env` says, with MLIR's defaults filled in.
struct TargetEnv {
  // The triple, the device and the limits, as a plain profile with no name.
  Profile plain;
  Client client = Client::kUnknown;
  // Unknown when left out.
  std::optional<std::set<CooperativeMatrix>> matrices;

  friend bool operator==(const TargetEnv&, const TargetEnv&) = default;
};

// A Vulkan or OpenCL profile if the attribute is for that API, or else a plain one. An attribute
// lists SPIR-V, so the API's features are inferred from that, and the rest of them are unknown.
Profile ToProfile(const TargetEnv& env);

}  // namespace spvfit::mlir
