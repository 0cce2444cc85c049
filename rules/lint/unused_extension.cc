#include "absl/strings/str_cat.h"
#include "rules/lint/rule.h"

namespace spvfit {
namespace {

void Check(const ModuleFacts& facts, Findings& findings) {
  const Analysis& analysis = facts.analysis;
  for (const Extension extension : analysis.comparison.unneeded.extensions) {
    if (InfoOf(extension).absorbed_in <= analysis.declared.version) continue;
    findings.push_back(
        {.message = absl::StrCat("extension ", NameOf(extension), " is declared, but not needed"),
         .subject = std::string(NameOf(extension)),
         .site = FindDeclaration(analysis.module, NameOf(extension)),
         .help = "`spvfit fix` removes it",
         .fixable = true});
  }
}

}  // namespace

const Rule rules::kUnusedExtension = {
    .name = "unused-extension",
    .severity = Severity::kWarning,
    .summary = "The module declares an extension that it does not need.",
    .explanation = R"(
A driver may refuse a module for an extension that it declares and never uses.

`spvfit fix` removes it. Extensions that spvfit knows only by name, or not at all, are never
reported.
)",
    .check_module = Check,
};

}  // namespace spvfit
