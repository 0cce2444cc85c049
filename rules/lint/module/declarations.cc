#include "rules/lint/module/declarations.h"

#include "absl/strings/str_cat.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

Finding Missing(std::string_view noun, std::string_view name, const Blame* blame,
                bool invalidates) {
  Finding finding{
      .message = absl::StrCat(blame != nullptr ? blame->what : "the module", " needs ", noun, " ",
                              name, ", which is not declared"),
      .subject = std::string(name),
      .site = blame != nullptr ? blame->site : Site(),
      .help = "`spvfit fix` declares it",
      .fixable = true,
  };
  if (blame != nullptr && !blame->alternatives.empty()) {
    const std::vector<std::string_view> names(blame->alternatives.begin(),
                                              blame->alternatives.end());
    finding.notes.push_back(absl::StrCat(Listed(names, "or"), " would do"));
  }
  if (!invalidates)
    finding.notes.emplace_back(
        "compilers often leave it out, but a target must offer it all the same");
  return finding;
}

}  // namespace

void AddMissing(const ModuleFacts& facts, std::string_view noun, const Names& name, Reporter& out) {
  const Names invalidating = facts.needs.comparison.required | facts.validity.enforced;
  const bool invalidates = (name - invalidating).empty();
  out.Add(
      [&] {
        const std::string_view spelling = name.List().front();
        return Missing(noun, spelling, facts.needs.BlameFor(spelling), invalidates);
      },
      invalidates ? Severity::kError : Severity::kWarning);
}

Finding Removable(const ModuleNeeds& needs, std::string_view name, std::string message) {
  return {.message = std::move(message),
          .subject = std::string(name),
          .site = needs.DeclarationOf(name),
          .help = "`spvfit fix` removes it",
          .fixable = true};
}

CapabilitySet NarrowerThan(const ModuleNeeds& needs, Capability unneeded) {
  const Triple& needed = needs.needed;
  // Nearly everything implies Shader or Kernel, which makes it no narrower form of anything.
  const CapabilitySet general = WithImplied({Capability::Shader, Capability::Kernel});
  const CapabilitySet narrower =
      (ImpliedBy(unneeded) & (needed.capabilities | needed.implied)) - general;
  const CapabilitySet others = needs.declared.capabilities - needs.comparison.unneeded.capabilities;
  return narrower - ImpliedBy(narrower) - WithImplied(others);
}

}  // namespace spvfit
