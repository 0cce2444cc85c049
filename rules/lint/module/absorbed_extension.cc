#include "absl/strings/str_cat.h"
#include "rules/findings/rule.h"
#include "rules/lint/module/declarations.h"

namespace spvfit {
namespace {

void Check(const ModuleFacts& facts, Reporter& out) {
  for (const Extension extension : facts.needs.comparison.unneeded.extensions) {
    const Version core = InfoOf(extension).absorbed_in;
    if (core > facts.needs.declared.version) continue;
    out.Add([&] {
      return Removable(facts.needs, NameOf(extension),
                       absl::StrCat("extension ", NameOf(extension), " is part of SPIR-V since ",
                                    ToString(core)));
    });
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
