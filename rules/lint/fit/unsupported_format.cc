#include <algorithm>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "profiles/vulkan/formats.h"
#include "rules/findings/rule.h"

namespace spvfit {
namespace {

// Whether the module needs a feature for another reason than a format.
bool NeedsAnyway(const FitFacts& facts, vk::Condition feature) {
  bool needed = std::ranges::any_of(facts.needs.declared.capabilities, [&](Capability it) {
    return vk::EnablesOf(it) == std::vector{feature};
  });
  facts.ForEach(&DeviceNeeds::features, [&](const EntryPointNeeds&, const FeatureNeed& need) {
    needed |= need.any_of.front() == feature;
  });
  return needed;
}

// Atomics on 64-bit or float texels take a feature that also brings the format. Where the device
// lacks that feature, the feature is the one cause.
std::string CauseInstead(const FitFacts& facts, vk::Format format, Offer offer) {
  for (const auto& [feature, uses] : vk::RequiredFormatUses()) {
    if (uses.contains({format, vk::Access::kStorageImageAtomic}) &&
        facts.target.Meets(feature) <= offer && NeedsAnyway(facts, feature))
      return vk::SubjectOf(feature);
  }
  return "";
}

void Check(const FitFacts& facts, Reporter& out) {
  if (facts.target.api() != Api::kVulkan) return;
  facts.ForEach(&DeviceNeeds::formats, [&](const EntryPointNeeds& entry_point,
                                           const FormatNeed& need) {
    const Offer offer = facts.target.Offers(need.use);
    out.AddUnless(offer, [&] {
      Finding finding = {.message = absl::StrCat(
                             need.what(), " needs ", vk::NameOf(need.use.format), " to have ",
                             vk::BitOf(need.use.access).name,
                             offer == Offer::kUnknown ? ", of which the profile says nothing" : ""),
                         .subject = std::string(vk::NameOf(need.use.format))};
      finding.site = need.site;
      finding.entry_point = entry_point.name;
      finding.vuid = need.vuid();
      finding.derivation.variables = need.variables;
      finding.help = "declare a format that `spvfit profile show` lists for this use";
      finding.gives_way_to = CauseInstead(facts, need.use.format, offer);
      return finding;
    });
  });
}

}  // namespace

const Rule rules::kUnsupportedFormat = {
    .name = "unsupported-format",
    .summary = "The device cannot use an image format in the way that the module does.",
    .explanation = R"(
A storage image or texel buffer that declares a format, such as `r8` or `rgb10_a2`, can only be
bound to a view of that format. A device allows each format for some uses only: as a storage
image, as a texel buffer, or with atomics. No capability tells them apart, so the shader compiles
and then has nothing valid to bind.

Every device can store to `rgba8`, `rgba16f`, and the 32-bit formats of one, two and four
components. If the device does allow the use, list it under `formats` in the profile.
)",
    .check_fit = Check,
};

}  // namespace spvfit
