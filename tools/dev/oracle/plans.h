#pragma once

#include <span>
#include <string>
#include <vector>

#include "tools/dev/oracle/shader.h"

namespace spvfit {

struct PlanTools {
  std::string spvfit;
  std::string oracle;
  // A script that compiles a program against Vulkan, and runs it on lavapipe.
  std::string run_on_lavapipe;
};

// Something that the layers object to under a plan.
struct Complaint {
  // The VUIDs, or what went wrong.
  std::string kind;
  std::string example;
};

// For seeded groups of shaders that lavapipe runs, creates a device from `enable`'s header, and
// asks the layers about the shaders with only the plan enabled.
std::vector<Complaint> TryPlans(std::span<const Shader* const> shaders, const PlanTools& tools);

}  // namespace spvfit
