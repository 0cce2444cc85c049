#include <algorithm>
#include <string>

#include "rules/findings/rule.h"
#include "rules/lint/fit/offers.h"

namespace spvfit {
namespace {

// Whether the target lacks a capability, or another extension, for which `extension` is needed.
bool HasOtherCause(const FitFacts& facts, Extension extension) {
  const Triple& selected = facts.needs.selected;
  const CapabilitySet in_use = selected.chosen | selected.implied;
  const auto lacks_capability = [&](Capability it) {
    return facts.target.Offers(it) != Offer::kYes &&
           std::ranges::any_of(WithImplied({it}), [&](Capability brought) {
             return AvailabilityOf(brought).extensions.contains(extension);
           });
  };
  const auto lacks_dependent = [&](Extension it) {
    return facts.target.Offers(it) != Offer::kYes &&
           std::ranges::any_of(InfoOf(it).dependencies, [&](const AnyOf<Extension>& list) {
             return list.contains(extension);
           });
  };
  return std::ranges::any_of(in_use, lacks_capability) ||
         std::ranges::any_of(selected.extensions, lacks_dependent);
}

// The subject of an unmet need for a feature at the same instruction; empty if there is none.
std::string FeatureAt(const FitFacts& facts, Site site) {
  std::string subject;
  facts.ForEach(&DeviceNeeds::features, [&](const EntryPointNeeds&, const FeatureNeed& need) {
    if (need.site == site && Meets(facts.target, need) != Offer::kYes)
      subject = vk::SubjectOf(need.any_of.front());
  });
  return subject;
}

void CheckUndeclared(const FitFacts& facts, Extension extension, Reporter& out) {
  // Under Vulkan, the feature behind a capability usually brings its extension, and is the cause.
  if (facts.target.api() == Api::kVulkan && HasOtherCause(facts, extension)) return;
  Offer best = Offer::kNo;
  for (const Extension it : facts.needs.AlternativesTo(extension))
    best = std::max(best, facts.target.Offers(it));
  out.AddUnless(best, [&] {
    Finding finding = NotOffered(facts, extension);
    if (facts.target.api() == Api::kVulkan) finding.gives_way_to = FeatureAt(facts, finding.site);
    return finding;
  });
}

void Check(const FitFacts& facts, Reporter& out) {
  const ModuleNeeds& needs = facts.needs;
  for (const Extension extension : needs.declared.extensions | needs.selected.extensions) {
    if (needs.declared.extensions.contains(extension)) {
      out.AddUnless(facts.target.Offers(extension), [&] { return NotOffered(facts, extension); });
    } else {
      CheckUndeclared(facts, extension, out);
    }
  }

  for (const Declaration& it : needs.PrivateExtensions()) {
    if (facts.target.profile().private_extensions.contains(it.name)) continue;
    out.Add([&] {
      Finding finding = NotOffered("extension", it.name, Offer::kNo);
      finding.site = it.site;
      finding.help =
          "spvfit does not know this extension; if the target has it, list it under "
          "`private_extensions`";
      return finding;
    });
  }
}

}  // namespace

const Rule rules::kUnsupportedExtension = {
    .name = "unsupported-extension",
    .summary = "The target lacks an extension that the module declares or needs.",
    .explanation = R"(
A target must offer every extension that a module declares, used or not, and every one that it
needs, declared or not. A version offers the extensions that it absorbed. A profile states an
extension that spvfit does not know under `private_extensions`.
)",
    .check_fit = Check,
};

}  // namespace spvfit
