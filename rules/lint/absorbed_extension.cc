#include "absl/strings/str_cat.h"
#include "rules/lint/rule.h"

namespace spvfit {
namespace {

void Check(const ModuleFacts& facts, Findings& findings) {
  const Analysis& analysis = facts.analysis;
  for (const Extension extension : analysis.comparison.unneeded.extensions) {
    const Version core = InfoOf(extension).absorbed_in;
    if (core > analysis.declared.version) continue;
    findings.push_back({.message = absl::StrCat("extension ", NameOf(extension),
                                                " is part of SPIR-V since ", ToString(core)),
                        .subject = std::string(NameOf(extension)),
                        .site = FindDeclaration(analysis.module, NameOf(extension)),
                        .help = "`spvfit fix` removes it",
                        .fixable = true});
  }
}

}  // namespace

const Rule rules::kAbsorbedExtension = {
    .name = "absorbed-extension",
    .severity = Severity::kNote,
    .advice = true,
    .summary = "The module declares an extension that is part of its version.",
    .explanation = R"(
The declaration is harmless on most targets, since a version allows the extensions that it
absorbed.

`spvfit fix` removes it.
)",
    .check_module = Check,
};

}  // namespace spvfit
