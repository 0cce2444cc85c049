#include "rules/findings/rule.h"
#include "rules/lint/module/declarations.h"

namespace spvfit {
namespace {

void Check(const ModuleFacts& facts, Reporter& out) {
  for (const Extension it : facts.needs.comparison.missing.extensions)
    AddMissing(facts, "extension", {.extensions = {it}}, out);
}

}  // namespace

const Rule rules::kMissingExtension = {
    .name = "missing-extension",
    .summary = "An instruction or capability needs an extension that the module does not declare.",
    .explanation = R"(
Whatever is not part of the version that a module states needs its extension declared. So does
each capability that is only implied.

It is a warning where another extension merely builds on it, or where it serves a capability
that compilers often leave out. A target must offer the extension all the same.

`spvfit fix` declares it.
)",
    .check_module = Check,
};

}  // namespace spvfit
