#include "profiles/model/opencl_environment.h"
#include "rules/findings/rule.h"

namespace spvfit {
namespace {

void Check(const FitFacts& facts, Reporter& out) {
  if (facts.target.api() != Api::kOpenCl) return;
  const Offer offer = cl::TakesSpirv(facts.target.profile());
  out.AddUnless(offer, [&] {
    return Finding{
        .message = offer == Offer::kUnknown
                       ? "the profile does not say whether the device takes SPIR-V"
                       : "the device takes no SPIR-V: CL_DEVICE_IL_VERSION names no version of it",
        .subject = "version",
        .help = "to judge the rest, extend the profile with `opencl: {il_versions: [...]}`"};
  });
}

}  // namespace

const Rule rules::kTakesNoSpirv = {
    .name = "takes-no-spirv",
    .finality = Rule::kFinalIfReported,
    .summary = "The OpenCL device takes no SPIR-V at all.",
    .explanation = R"(
Only OpenCL 2.1 and 2.2 demand that a device take SPIR-V. Any other may build programs from
source alone, and then no module runs on it. Nothing else is reported for that target.

Ship OpenCL C source for such a device, or use another driver for it.
)",
    .check_fit = Check,
};

}  // namespace spvfit
