#include "absl/strings/str_cat.h"
#include "profiles/model/opencl_environment.h"
#include "rules/lint/rule.h"

namespace spvfit {
namespace {

void Check(const FitFacts& facts, Findings& findings) {
  const auto& device = facts.target.profile().opencl;
  if (!device) return;
  for (const OptionNeed& need : facts.needs.options) {
    const Offer offer = cl::Has(*device, need.option);
    if (offer == Offer::kYes) continue;
    // The capability is then the one cause.
    if (facts.analysis.declared.enabled.contains(need.refines) &&
        facts.target.Offers(need.refines) <= offer)
      continue;
    const bool uncertain = offer == Offer::kUnknown;
    findings.push_back(
        {.message = absl::StrCat(need.what, " needs ", need.option,
                                 uncertain ? ", of which the profile says nothing" : ""),
         .subject = need.option,
         .site = need.site,
         .entry_point = std::string(need.entry_point->name),
         .uncertain = uncertain});
  }
}

}  // namespace

const Rule rules::kUnsupportedOpenClFeature = {
    .name = "unsupported-opencl-feature",
    .summary = "A kernel needs an OpenCL feature or extension that the device lacks.",
    .explanation = R"(
One capability may stand for several features. `Groups` covers both sub-groups and work-group
collective functions, `ImageBasic` says nothing of depth images or of writes to 3D images, and
float atomics are supported apart in global and local memory. The device has the capability,
but not the part of it that the kernel uses.
)",
    .check_fit = Check,
};

}  // namespace spvfit
