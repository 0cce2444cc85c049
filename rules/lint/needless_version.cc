#include "absl/strings/str_cat.h"
#include "rules/lint/rule.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

void Check(const ModuleFacts& facts, Findings& findings) {
  const Analysis& analysis = facts.analysis;
  if (analysis.declared.version == k1_0 || !analysis.module.unknown_tokens().empty()) return;
  const Lowest lowest = ResolveLowest(analysis.needs, analysis.declared, analysis.needed);
  if (lowest.version >= analysis.declared.version) return;
  const Names added = {.extensions = lowest.extensions - analysis.declared.extensions};
  findings.push_back(
      {.message = absl::StrCat("the module is SPIR-V ", ToString(analysis.declared.version),
                               ", but no instruction needs more than ", ToString(lowest.version),
                               added.empty() ? "" : " with ", Listed(added.List(), "and")),
       .subject = "version",
       .help = absl::StrCat("recompile for SPIR-V ", ToString(lowest.version))});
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
)",
    .check_module = Check,
};

}  // namespace spvfit
