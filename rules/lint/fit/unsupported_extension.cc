#include "rules/findings/rule.h"
#include "rules/lint/fit/offers.h"

namespace spvfit {
namespace {

void Check(const FitFacts& facts, Reporter& out) {
  const ModuleNeeds& needs = facts.needs;
  // Under Vulkan, the feature behind an undeclared need is its one cause.
  const ExtensionSet undeclared =
      facts.target.api() == Api::kVulkan ? ExtensionSet() : needs.selected.extensions;
  for (const Extension extension : needs.declared.extensions | undeclared)
    out.AddUnless(facts.target.Offers(extension), [&] { return NotOffered(facts, extension); });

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
