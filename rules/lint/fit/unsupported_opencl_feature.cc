#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "profiles/model/opencl_environment.h"
#include "rules/findings/rule.h"

namespace spvfit {
namespace {

Offer Meets(const Target& target, const OptionNeed& need) {
  const OpenClProfile& device = target.profile().opencl.value();
  if (!need.binds_level_zero && device.api == cl::Api::kLevelZero) return Offer::kYes;
  Offer best = need.is_met_by_capability ? target.Offers(need.refines.value()) : Offer::kNo;
  for (const std::string& option : need.any_of) best = std::max(best, cl::Has(device, option));
  return best;
}

Finding Lacking(const FitFacts& facts, const OptionNeed& need, Offer offer) {
  const bool lacks_capability = need.refines &&
                                facts.needs.declared.enabled.contains(*need.refines) &&
                                facts.target.Offers(*need.refines) <= offer;
  Finding finding = {.message = absl::StrCat(
                         need.what, need.is_uncertain ? " may need " : " needs ",
                         absl::StrJoin(need.any_of, " or "),
                         offer == Offer::kUnknown ? ", of which the profile says nothing" : ""),
                     .subject = need.any_of.front(),
                     .site = need.site,
                     .gives_way_to = std::string(lacks_capability ? NameOf(*need.refines) : "")};
  if (need.site.opcode == Op::OpExtInstImport)
    finding.help = "only debug information needs it: build without, or strip it";
  if (cl::IsFenceFeature(finding.subject))
    finding.notes.emplace_back("CL_DEVICE_ATOMIC_FENCE_CAPABILITIES says whether a device has it");
  return finding;
}

void Check(const FitFacts& facts, Reporter& out) {
  if (facts.target.api() != Api::kOpenCl) return;
  facts.ForEach(&DeviceNeeds::options,
                [&](const EntryPointNeeds& entry_point, const OptionNeed& need) {
                  const Offer offer = Meets(facts.target, need);
                  out.AddUnless(need.is_uncertain ? std::max(offer, Offer::kUnknown) : offer, [&] {
                    Finding finding = Lacking(facts, need, offer);
                    finding.entry_point = entry_point.name;
                    return finding;
                  });
                });
}

}  // namespace

const Rule rules::kUnsupportedOpenClFeature = {
    .name = "unsupported-opencl-feature",
    .summary = "A kernel needs an OpenCL feature or extension that the device lacks.",
    .explanation = R"(
One capability may stand for several features. `Groups` covers both sub-groups and work-group
collective functions, and `ImageBasic` says nothing of depth images or of writes to 3D images.
Other features have no capability at all: the scopes and orders of atomics and fences,
program-scope variables, and debug information.

A scope or an order that is chosen at run time makes the verdict `unknown`, unless the device has
the widest.
)",
    .check_fit = Check,
};

}  // namespace spvfit
