#include "absl/strings/str_cat.h"
#include "rules/findings/rule.h"
#include "rules/lint/module/declarations.h"

namespace spvfit {
namespace {

void Check(const ModuleFacts& facts, Reporter& out) {
  for (const Capability capability : facts.needs.comparison.unneeded.capabilities) {
    if (!NarrowerThan(facts.needs, capability).empty()) continue;
    out.Add([&] {
      return Removable(
          facts.needs, NameOf(capability),
          absl::StrCat("capability ", NameOf(capability), " is declared, but not needed"));
    });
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
