#include "rules/lint/breach.h"
#include "rules/lint/rule.h"
#include "rules/validate/opencl.h"

namespace spvfit {
namespace {

void Check(const FitFacts& facts, Findings& findings) {
  if (facts.target.api() != Api::kOpenCl) return;
  for (const Breach& breach : FindKernelBreaches(facts.analysis))
    findings.push_back(FindingFor(breach));
}

}  // namespace

const Rule rules::kInvalidForOpenCl = {
    .name = "invalid-for-opencl",
    .summary = "The module breaks a rule that OpenCL and Level Zero have for every device.",
    .explanation = R"(
The module is valid SPIR-V, but these APIs add rules of their own: every entry point is a
kernel, no kernel recurses or calls GLSL's instructions, and image types have the form that
OpenCL C gives them.
)",
    .check_fit = Check,
};

}  // namespace spvfit
