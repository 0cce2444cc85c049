#include "absl/strings/str_cat.h"
#include "rules/lint/declarations.h"
#include "rules/lint/rule.h"

namespace spvfit {
namespace {

Finding NotOffered(std::string_view name) {
  return {.message = absl::StrCat("extension ", name, " is not offered"),
          .subject = std::string(name)};
}

void Check(const FitFacts& facts, Findings& findings) {
  const Analysis& analysis = facts.analysis;
  for (const Extension extension : analysis.declared.extensions | analysis.selected.extensions) {
    if (facts.target.Offers(extension)) continue;
    findings.push_back(NotOffered(NameOf(extension)));
    Blame(analysis, extension, findings.back());
  }
  for (const std::string_view name : analysis.declared.private_extensions) {
    if (facts.target.profile().private_extensions.contains(name)) continue;
    findings.push_back(NotOffered(name));
    findings.back().site = FindDeclaration(analysis.module, name);
    findings.back().help =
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
