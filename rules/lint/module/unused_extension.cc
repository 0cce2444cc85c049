#include "absl/strings/str_cat.h"
#include "rules/findings/rule.h"
#include "rules/lint/module/declarations.h"

namespace spvfit {
namespace {

void Check(const ModuleFacts& facts, Reporter& out) {
  for (const Extension extension : facts.needs.comparison.unneeded.extensions) {
    if (InfoOf(extension).absorbed_in <= facts.needs.declared.version) continue;
    out.Add([&] {
      return Removable(
          facts.needs, NameOf(extension),
          absl::StrCat("extension ", NameOf(extension), " is declared, but not needed"));
    });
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
