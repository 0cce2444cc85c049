#include "absl/strings/str_cat.h"
#include "rules/lint/declarations.h"
#include "rules/lint/rule.h"

namespace spvfit {
namespace {

void Check(const ModuleFacts& facts, Findings& findings) {
  const Analysis& analysis = facts.analysis;
  for (const Capability capability : analysis.comparison.unneeded.capabilities) {
    if (!NarrowerThan(analysis, capability).empty()) continue;
    findings.push_back(
        {.message = absl::StrCat("capability ", NameOf(capability), " is declared, but not needed"),
         .subject = std::string(NameOf(capability)),
         .site = FindDeclaration(analysis.module, capability),
         .help = "`spvfit fix` removes it",
         .fixable = true});
  }
}

}  // namespace

const Rule rules::kUnusedCapability = {
    .name = "unused-capability",
    .severity = Severity::kWarning,
    .summary = "The module declares a capability that it does not need.",
    .explanation = R"(
Drivers judge what a module declares, not what it uses, so an unused capability keeps it off
every device that lacks the feature.

`spvfit fix` removes it. Capabilities whose use cannot be proved from the module are never
reported.
)",
    .check_module = Check,
};

}  // namespace spvfit
