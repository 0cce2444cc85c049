#include "absl/strings/str_cat.h"
#include "rules/findings/rule.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

void Check(const ModuleFacts& facts, Reporter& out) {
  const ModuleNeeds& needs = facts.needs;
  const Lowest& lowest = needs.lowest;
  if (lowest.version >= needs.declared.version || !needs.unknown_words.empty()) return;
  out.Add([&] {
    const Names added = {.extensions = lowest.extensions - needs.declared.extensions};
    return Finding{
        .message = absl::StrCat("the module is SPIR-V ", ToString(needs.declared.version),
                                ", but no instruction needs more than ", ToString(lowest.version),
                                added.empty() ? "" : " with ", Listed(added.List(), "and")),
        .subject = "version",
        .help = absl::StrCat("recompile for SPIR-V ", ToString(lowest.version))};
  });
}

}  // namespace

const Rule rules::kNeedlessVersion = {
    .name = "needless-version",
    .severity = Severity::kNote,
    .advice = true,
    .summary = "The module's version is higher than any of its instructions needs.",
    .explanation = R"(
Older devices refuse a module for its version alone. Recompile for the lower one: changing the
header is not enough, since compilers write entry points differently from 1.4 on.

Where a target refuses the version, `unsupported-version` gives the advice instead.
)",
    .check_module = Check,
};

}  // namespace spvfit
