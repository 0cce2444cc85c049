#include "rules/findings/fault_finding.h"
#include "rules/findings/rule.h"

namespace spvfit {
namespace {

void Check(const FitFacts& facts, Reporter& out) {
  if (facts.target.api() != Api::kOpenCl) return;
  for (const Fault& fault : facts.needs.validity.opencl_faults)
    out.Add([&] { return FindingFor(fault); });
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
