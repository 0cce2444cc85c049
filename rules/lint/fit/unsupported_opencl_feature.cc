#include "absl/strings/str_cat.h"
#include "profiles/model/opencl_environment.h"
#include "rules/findings/rule.h"

namespace spvfit {
namespace {

void Check(const FitFacts& facts, Reporter& out) {
  const auto& device = facts.target.profile().opencl;
  if (!device) return;
  facts.ForEach(
      &DeviceNeeds::options, [&](const EntryPointNeeds& entry_point, const OptionNeed& need) {
        const Offer offer = cl::Has(*device, need.option);
        out.AddUnless(offer, [&] {
          const bool lacks_capability = facts.needs.declared.enabled.contains(need.refines) &&
                                        facts.target.Offers(need.refines) <= offer;
          return Finding{.message = absl::StrCat(
                             need.what, " needs ", need.option,
                             offer == Offer::kUnknown ? ", of which the profile says nothing" : ""),
                         .subject = need.option,
                         .site = need.site,
                         .entry_point = entry_point.name,
                         .gives_way_to = std::string(lacks_capability ? NameOf(need.refines) : "")};
        });
      });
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
