#include "rules/findings/rule.h"
#include "rules/lint/module/lock_changes.h"

namespace spvfit {
namespace {

void Check(const ModuleFacts& facts, Reporter& out) { AddChanges(facts, Change::kRose, out); }

}  // namespace

const Rule rules::kNeedRose = {
    .name = "need-rose",
    .verdict = Verdict::kFits,
    .summary = "A module needs more than the lock file records.",
    .explanation = R"(
A change raised the SPIR-V version, added a capability, an extension or a feature, or uses more
of a limit. Devices that ran the module before may now refuse it, whether or not you have a
profile for them.

If the rise is meant, run `spvfit lock` and commit the difference, so that a reviewer sees it.
)",
    .check_module = Check,
};

}  // namespace spvfit
