#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "rules/findings/rule.h"

namespace spvfit {
namespace {

std::string NeedsNewerThan(int format, const LockEntry& entry) {
  std::vector<std::string> needs;
  for (const auto& [key, item] : entry.items) {
    if (item.is_guaranteed() || item.since_format <= format) continue;
    const auto& [kind, name] = key;
    std::string& need = needs.emplace_back(name);
    if (kind == LockEntry::kVersion || kind == LockEntry::kLimit)
      absl::StrAppend(&need, kind == LockEntry::kVersion ? " 1." : " ", item.amount);
  }
  return absl::StrJoin(needs, ", ");
}

void Check(const ModuleFacts& facts, Reporter& out) {
  if (facts.current == nullptr) return;
  const int format = facts.locked != nullptr ? facts.locked->format : 0;
  const std::string needs = NeedsNewerThan(format, *facts.current);
  if (needs.empty()) return;
  out.Add(
      [&] {
        return Finding{
            .message =
                format == 0
                    ? "the lock file records nothing of this module"
                    : "the lock file's format is too old to record all of this module's needs",
            .subject = "module",
            .notes = {absl::StrCat("it needs ", needs)},
            .help = "record it with `spvfit lock`"};
      },
      format == 0 ? Severity::kError : Severity::kWarning);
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
