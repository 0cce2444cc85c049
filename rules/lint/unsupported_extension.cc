#include "rules/lint/asked.h"
#include "rules/lint/declarations.h"
#include "rules/lint/offers.h"
#include "rules/lint/rule.h"

namespace spvfit {
namespace {

void Check(const FitFacts& facts, Findings& findings) {
  const Analysis& analysis = facts.analysis;
  const bool vulkan = facts.target.api() == Api::kVulkan;
  for (const Extension extension : AskedExtensions(analysis, facts.target.api())) {
    const Offer offer = facts.target.Offers(extension);
    if (offer == Offer::kYes) continue;
    Finding& finding = findings.emplace_back(NotOffered("extension", NameOf(extension), offer));
    if (vulkan) RestateForVulkan(extension, finding);
    if (facts.target.api() == Api::kOpenCl)
      NoteOpenClOptions(facts.target, cl::OptionsFor(extension), finding);
    AddBlame(analysis, extension, finding);
  }
  for (const std::string_view name : analysis.declared.private_extensions) {
    if (facts.target.profile().private_extensions.contains(name)) continue;
    Finding& finding = findings.emplace_back(NotOffered("extension", name, Offer::kNo));
    finding.site = FindDeclaration(analysis.module, name);
    finding.help =
        "spvfit does not know this extension; if the target has it, list it under "
        "`private_extensions`";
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
