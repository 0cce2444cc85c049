#include "rules/lint/declarations.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

void BlameName(const Analysis& analysis, const Names& name, const std::optional<Blame>& reason,
               Instruction declaration, Finding& finding) {
  finding.declaration = name.List().front();
  if ((name - analysis.comparison.unneeded).empty()) {
    finding.site = declaration;
    finding.notes.push_back(absl::StrCat(finding.declaration, " is declared, but not needed"));
    finding.help = "`spvfit fix` removes it";
    finding.fixable = true;
  } else if (reason) {
    finding.site = reason->site;
    finding.notes.push_back(absl::StrCat(reason->what, " needs ", finding.declaration));
    if (IsDebugInformation(analysis.module, reason->site) &&
        (name - NeededOnlyForDebugging(analysis)).empty()) {
      finding.help = "only debug information needs it: build without, or strip it";
    }
  } else {
    finding.site = declaration;
    finding.notes.push_back(
        absl::StrCat(finding.declaration, " is declared, and the module may rely on it"));
  }
}

}  // namespace

Finding MissingDeclaration(std::string_view noun, std::string_view name,
                           const std::optional<Blame>& reason, bool invalidates) {
  Finding finding{
      .message = absl::StrCat(reason ? reason->what : "the module", " needs ", noun, " ", name,
                              ", which is not declared"),
      .subject = std::string(name),
      .site = reason ? reason->site : Instruction(),
      .severity = invalidates ? Severity::kError : Severity::kWarning,
      .help = "`spvfit fix` declares it",
      .fixable = true,
  };
  if (reason && reason->alternatives.size() > 1)
    finding.notes.push_back(absl::StrCat(Listed(reason->alternatives, "or"), " would do"));
  if (!invalidates)
    finding.notes.emplace_back(
        "compilers often leave it out, but a target must offer it all the same");
  return finding;
}

CapabilitySet NarrowerThan(const Analysis& analysis, Capability unneeded) {
  const Triple& needed = analysis.needed;
  // Nearly everything implies Shader or Kernel, which makes it no narrower form of anything.
  const CapabilitySet general = WithImplied({Capability::Shader, Capability::Kernel});
  const CapabilitySet narrower =
      (ImpliedBy(unneeded) & (needed.capabilities | needed.implied)) - general;
  const CapabilitySet others =
      analysis.declared.capabilities - analysis.comparison.unneeded.capabilities;
  return narrower - ImpliedBy(narrower) - WithImplied(others);
}

Names NeededOnlyForDebugging(const Analysis& analysis) {
  const auto is_debug = [&](const SitedNeed& sited) {
    return IsDebugInformation(analysis.module, sited.site);
  };
  if (std::ranges::none_of(analysis.needs, is_debug)) return {};
  const Triple stripped = ResolveTriple(
      NeedsWithoutDebugInformation(analysis.module, analysis.need_list), analysis.declared);
  return analysis.needed - stripped - Names{.capabilities = stripped.implied};
}

void AddBlame(const Analysis& analysis, Capability capability, Finding& finding) {
  const bool needed = analysis.needed.capabilities.contains(capability) ||
                      analysis.needed.implied.contains(capability);
  BlameName(analysis, {.capabilities = {capability}},
            needed ? WhyNeeded(capability, analysis.needs) : std::nullopt,
            FindDeclaration(analysis.module, capability), finding);
}

void AddBlame(const Analysis& analysis, Extension extension, Finding& finding) {
  BlameName(analysis, {.extensions = {extension}},
            WhyNeeded(extension, analysis.needs, analysis.needed),
            FindDeclaration(analysis.module, NameOf(extension)), finding);
}

}  // namespace spvfit
