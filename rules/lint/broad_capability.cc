#include "absl/strings/str_cat.h"
#include "rules/lint/declarations.h"
#include "rules/lint/rule.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

void Check(const ModuleFacts& facts, Findings& findings) {
  const Analysis& analysis = facts.analysis;
  for (const Capability capability : analysis.comparison.unneeded.capabilities) {
    const Names narrower = {.capabilities = NarrowerThan(analysis, capability)};
    if (narrower.empty()) continue;
    findings.push_back(
        {.message = absl::StrCat("capability ", NameOf(capability), " is declared, but ",
                                 Listed(narrower.List(), "and"), " would do"),
         .subject = std::string(NameOf(capability)),
         .site = FindDeclaration(analysis.module, capability),
         .help = "`spvfit fix` narrows it",
         .fixable = true});
  }
}

}  // namespace

const Rule rules::kBroadCapability = {
    .name = "broad-capability",
    .severity = Severity::kWarning,
    .summary = "The module declares a capability where one that it implies would do.",
    .explanation = R"(
VariablePointers where VariablePointersStorageBuffer would do, for example, keeps a module off
the devices that have only the narrower feature.

`spvfit fix` declares the narrower one in its place.
)",
    .check_module = Check,
};

}  // namespace spvfit
