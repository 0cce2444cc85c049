#include "rules/lint/module/lock_changes.h"

#include <cstdlib>

#include "absl/strings/str_cat.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

using Key = LockEntry::Key;

std::string Describe(const Key& key, Change change, int64_t before, int64_t after) {
  const auto& [kind, name] = key;
  const std::string_view verb = change == Change::kRose ? "rose" : "fell";
  if (kind == LockEntry::kVersion)
    return absl::StrCat("the SPIR-V version ", verb, " from 1.", before, " to 1.", after);
  if (kind == LockEntry::kLimit) {
    // A lock file leaves out the amounts that every device offers, so zero may not be the truth.
    const std::string from = before != 0 ? absl::StrCat(" from ", Grouped(before)) : "";
    return absl::StrCat("the need for ", name, " ", verb, from, " to ", Grouped(after));
  }
  const std::string_view noun = kind == LockEntry::kCapability  ? "capability "
                                : kind == LockEntry::kExtension ? "extension "
                                                                : "";
  return absl::StrCat(
      noun, name,
      change == Change::kRose ? " was not needed, and now is" : " was needed, and no longer is");
}

Finding Changed(const Key& key, Change change, const LockEntry::Item& higher, int64_t lower) {
  const bool rose = change == Change::kRose;
  const int64_t before = rose ? lower : higher.amount;
  const int64_t after = rose ? higher.amount : lower;
  Finding finding = {.message = Describe(key, change, before, after),
                     .subject = LockEntry::SubjectOf(key),
                     .site = higher.site,
                     .help = rose ? "if that is meant, record it with `spvfit lock`"
                                  : "`spvfit lock` records the gain"};
  if (key.first != LockEntry::kLimit) return finding;
  finding.needed = after;
  finding.allowed = rose && before == 0 ? higher.guaranteed : before;
  if (higher.guaranteed != 0)
    finding.notes.push_back(absl::StrCat("every device offers ", Grouped(higher.guaranteed)));
  return finding;
}

}  // namespace

void AddChanges(const ModuleFacts& facts, Change change, Reporter& out) {
  if (facts.current == nullptr || facts.locked == nullptr) return;
  const bool rose = change == Change::kRose;
  const LockEntry& higher = rose ? *facts.current : *facts.locked;
  const LockEntry& lower = rose ? *facts.locked : *facts.current;
  for (const auto& [key, item] : higher.items) {
    if (item.is_guaranteed() || item.since_format > facts.locked->format) continue;
    const auto other = lower.items.find(key);
    const int64_t less = other != lower.items.end() ? other->second.amount : 0;
    if (std::abs(item.amount) > std::abs(less))
      out.Add([&] { return Changed(key, change, item, less); });
  }
}

}  // namespace spvfit
