#include "rules/lint/lock_changes.h"

#include <array>
#include <cstdlib>

#include "absl/strings/str_cat.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

std::string Describe(Footprint::Kind kind, std::string_view name, Change change, int64_t before,
                     int64_t after) {
  const std::string_view verb = change == Change::kRose ? "rose" : "fell";
  if (kind == Footprint::kVersion)
    return absl::StrCat("the SPIR-V version ", verb, " from 1.", before, " to 1.", after);
  if (kind == Footprint::kLimit)
    return absl::StrCat("the need for ", name, " ", verb, " from ", Grouped(before), " to ",
                        Grouped(after));
  constexpr std::array kNouns = {"", "capability ", "extension ", ""};
  return absl::StrCat(
      kNouns[kind], name,
      change == Change::kRose ? " was not needed, and now is" : " was needed, and no longer is");
}

}  // namespace

void FindChanges(const ModuleFacts& facts, Change change, Findings& findings) {
  if (facts.footprint == nullptr || facts.locked == nullptr) return;
  const bool rose = change == Change::kRose;
  const Footprint& higher = rose ? *facts.footprint : *facts.locked;
  const Footprint& lower = rose ? *facts.locked : *facts.footprint;
  for (const auto& [key, item] : higher.items) {
    const auto other = lower.items.find(key);
    const int64_t less = other != lower.items.end() ? other->second.amount : 0;
    if (std::abs(item.amount) <= std::abs(less)) continue;
    const auto& [kind, name] = key;
    const int64_t before = rose ? less : item.amount;
    const int64_t after = rose ? item.amount : less;
    findings.push_back({.message = Describe(kind, name, change, before, after),
                        .subject = name,
                        .site = item.site,
                        .help = rose ? "if that is meant, record it with `spvfit lock`"
                                     : "`spvfit lock` records the gain"});
    if (kind == Footprint::kLimit)
      std::tie(findings.back().needed, findings.back().allowed) = std::pair(after, before);
  }
}

}  // namespace spvfit
