#include "absl/strings/str_cat.h"
#include "rules/findings/rule.h"
#include "rules/lint/module/declarations.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

void Check(const ModuleFacts& facts, Reporter& out) {
  for (const Capability capability : facts.needs.comparison.unneeded.capabilities) {
    const Names narrower = {.capabilities = NarrowerThan(facts.needs, capability)};
    if (narrower.empty()) continue;
    out.Add([&] {
      Finding finding =
          Removable(facts.needs, NameOf(capability),
                    absl::StrCat("capability ", NameOf(capability), " is declared, but ",
                                 Listed(narrower.List(), "and"), " would do"));
      finding.help = "`spvfit fix` narrows it";
      return finding;
    });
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
