#include "rules/findings/rule.h"

namespace spvfit {
namespace {

void Check(const FitFacts& facts, Reporter& out) {
  const bool is_kernel = facts.needs.declared.is_kernel;
  if (facts.target.api() != (is_kernel ? Api::kVulkan : Api::kOpenCl)) return;
  out.Add([&] {
    return Finding{.message = is_kernel ? "this is an OpenCL kernel, and Vulkan runs only shaders"
                                        : "this is a shader, and OpenCL runs only kernels",
                   .subject = is_kernel ? "Kernel" : "Shader"};
  });
}

}  // namespace

const Rule rules::kWrongApi = {
    .name = "wrong-api",
    .finality = Rule::kFinal,
    .summary = "A kernel is checked against Vulkan, or a shader against OpenCL.",
    .explanation = R"(
The two APIs take different kinds of SPIR-V, and no feature bridges them. Nothing else is
reported for that target, since everything else would follow from this.

Check kernels and shaders in separate runs, or give each its own profiles.
)",
    .check_fit = Check,
};

}  // namespace spvfit
