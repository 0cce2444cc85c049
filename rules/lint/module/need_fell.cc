#include "rules/findings/rule.h"
#include "rules/lint/module/lock_changes.h"

namespace spvfit {
namespace {

void Check(const ModuleFacts& facts, Reporter& out) { AddChanges(facts, Change::kFell, out); }

}  // namespace

const Rule rules::kNeedFell = {
    .name = "need-fell",
    .severity = Severity::kNote,
    .verdict = Verdict::kFits,
    .summary = "A module needs less than the lock file records.",
    .explanation = R"(
Run `spvfit lock` to record the gain, so that losing it again is an error.
)",
    .check_module = Check,
};

}  // namespace spvfit
