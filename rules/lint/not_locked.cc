#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "rules/lint/rule.h"

namespace spvfit {
namespace {

void Check(const ModuleFacts& facts, Findings& findings) {
  if (facts.footprint == nullptr || facts.locked != nullptr) return;
  const std::string needs =
      absl::StrJoin(facts.footprint->items, ", ", [](std::string* out, const auto& entry) {
        const auto& [kind, name] = entry.first;
        absl::StrAppend(out, name);
        if (kind == Footprint::kVersion || kind == Footprint::kLimit)
          absl::StrAppend(out, kind == Footprint::kVersion ? " 1." : " ", entry.second.amount);
      });
  findings.push_back({.message = "the lock file records nothing of this module",
                      .subject = "module",
                      .notes = {absl::StrCat("it needs ", needs)},
                      .help = "record it with `spvfit lock`"});
}

}  // namespace

const Rule rules::kNotLocked = {
    .name = "not-locked",
    .verdict = Verdict::kFits,
    .summary = "A module is not in the lock file.",
    .explanation = R"(
A new or renamed module may need anything, so it is an error until its needs are recorded. The
finding lists them. Run `spvfit lock` and commit the difference.
)",
    .check_module = Check,
};

}  // namespace spvfit
