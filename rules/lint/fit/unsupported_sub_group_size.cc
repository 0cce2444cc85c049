#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "profiles/model/opencl_environment.h"
#include "rules/findings/rule.h"

namespace spvfit {
namespace {

void Check(const FitFacts& facts, Reporter& out) {
  const auto& device = facts.target.profile().opencl;
  if (!device) return;
  const auto& sizes = device->sub_group_sizes;
  const bool lacks_capability = facts.target.Offers(Capability::SubgroupDispatch) == Offer::kNo;
  for (size_t i = 0; i < facts.variant.entry_points.size(); ++i) {
    const std::optional<SubGroupSizeNeed>& need = facts.variant.entry_points[i].sub_group_size;
    if (!need || (sizes && sizes->contains(need->size))) continue;
    const std::string& name = facts.needs.entry_points[i].name;
    out.AddUnless(sizes ? Offer::kNo : Offer::kUnknown, [&] {
      return Finding{
          .message = absl::StrCat(
              name, " requires sub-groups of ", need->size, "; ", cl::kSubGroupSizes, " is ",
              sizes ? absl::StrCat("[", absl::StrJoin(*sizes, ", "), "]") : "unknown"),
          .subject = std::string(cl::kSubGroupSizes),
          .site = need->site,
          .entry_point = name,
          .needed = need->size,
          .gives_way_to =
              std::string(lacks_capability ? NameOf(Capability::SubgroupDispatch) : "")};
    });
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
