#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "profiles/model/opencl_environment.h"
#include "rules/lint/rule.h"

namespace spvfit {
namespace {

void Check(const FitFacts& facts, Findings& findings) {
  const auto& device = facts.target.profile().opencl;
  // Without the capability, that is the one cause.
  if (!device || facts.target.Offers(Capability::SubgroupDispatch) == Offer::kNo) return;
  const auto& sizes = device->sub_group_sizes;
  for (const EntryPoint* entry_point : facts.analysis.entry_points) {
    const Instruction mode =
        facts.analysis.modes.Find(*entry_point, spv::ExecutionMode::SubgroupSize);
    const uint32_t size = mode.arg(2);
    if (!mode || (sizes && sizes->contains(size))) continue;
    findings.push_back(
        {.message = absl::StrCat(
             entry_point->name, " requires sub-groups of ", size, "; ", cl::kSubGroupSizes, " is ",
             sizes ? absl::StrCat("[", absl::StrJoin(*sizes, ", "), "]") : "unknown"),
         .subject = std::string(cl::kSubGroupSizes),
         .site = mode,
         .entry_point = std::string(entry_point->name),
         .needed = size,
         .uncertain = !sizes});
  }
}

}  // namespace

const Rule rules::kUnsupportedSubGroupSize = {
    .name = "unsupported-sub-group-size",
    .summary = "A kernel requires a sub-group size that the device does not have.",
    .explanation = R"(
The `SubgroupSize` execution mode, which `intel_reqd_sub_group_size` and SYCL's
`reqd_sub_group_size` compile to, must name one of the device's sizes:
`CL_DEVICE_SUB_GROUP_SIZES_INTEL`, or Level Zero's `subGroupSizes`.
)",
    .check_fit = Check,
};

}  // namespace spvfit
