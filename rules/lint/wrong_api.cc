#include "rules/lint/rule.h"

namespace spvfit {
namespace {

void Check(const FitFacts& facts, Findings& findings) {
  const Declared& declared = facts.analysis.declared;
  if (facts.target.api() != (declared.is_kernel ? Api::kVulkan : Api::kOpenCl)) return;
  findings.push_back({.message = declared.is_kernel
                                     ? "this is an OpenCL kernel, and Vulkan runs only shaders"
                                     : "this is a shader, and OpenCL runs only kernels",
                      .subject = declared.is_kernel ? "Kernel" : "Shader"});
}

}  // namespace

const Rule rules::kWrongApi = {
    .name = "wrong-api",
    .summary = "A kernel is checked against Vulkan, or a shader against OpenCL.",
    .explanation = R"(
The two APIs take different kinds of SPIR-V, and no feature bridges them. Nothing else is
reported for that target, since everything else would follow from this.

Check kernels and shaders in separate runs, or give each its own profiles.
)",
    .check_fit = Check,
};

}  // namespace spvfit
