#include "rules/judge/merge.h"

#include <algorithm>
#include <cstdlib>

#include "absl/container/flat_hash_set.h"
#include "rules/findings/rule.h"

namespace spvfit {
namespace {

void DropThoseThatGiveWay(Findings& findings) {
  absl::flat_hash_set<std::string> subjects;
  for (const Finding& it : findings) {
    if (it.gives_way_to.empty()) subjects.insert(it.subject);
  }
  std::erase_if(findings, [&](const Finding& it) { return subjects.contains(it.gives_way_to); });
}

void Absorb(Finding& kept, Finding& other) {
  kept.stops_validation = other.stops_validation = kept.stops_validation || other.stops_validation;
  kept.verdict = other.verdict = std::max(kept.verdict, other.verdict);
  if (other.needed && kept.needed) {
    if (std::abs(*other.needed) > std::abs(*kept.needed)) kept = std::move(other);
    return;
  }
  if (!other.fixable && kept.fixable) std::swap(kept, other);
  if (other.message != kept.message && std::ranges::count(kept.notes, other.message) == 0)
    kept.notes.push_back(other.message);
}

}  // namespace

void MergeBySubject(Findings& findings) {
  if (findings.size() < 2) return;
  DropThoseThatGiveWay(findings);
  absl::flat_hash_map<std::tuple<std::string, std::string, Severity, bool, std::string, uint32_t>,
                      size_t>
      positions;
  size_t kept = 0;
  for (size_t i = 0; i < findings.size(); ++i) {
    Finding& finding = findings[i];
    const auto [entry, added] = positions.try_emplace(
        {finding.subject, finding.allowed ? finding.entry_point : "", finding.severity,
         finding.rule == &rules::kUnknownSupport, finding.waiver,
         // The validator's faults are in different functions, and so have different causes.
         finding.stops_validation ? finding.site.offset : 0},
        kept);
    if (!added) {
      Absorb(findings[entry->second], finding);
    } else if (kept++ != i) {
      findings[entry->second] = std::move(finding);
    }
  }
  findings.resize(kept);
}

void VariantMerger::Add(Findings findings, std::string_view label) {
  labels_.insert(label);
  for (Finding& finding : findings) {
    const auto [entry, added] = positions_.try_emplace(
        {finding.rule, finding.target, finding.message, finding.waiver}, merged_.size());
    if (added) merged_.push_back(std::move(finding));
    if (listed_.emplace(entry->second, label).second)
      merged_[entry->second].variants.emplace_back(label);
  }
}

Findings VariantMerger::Finish() && {
  for (Finding& finding : merged_) {
    // A lone variant has a name, which is still worth saying.
    if (labels_.size() > 1 && finding.variants.size() == labels_.size()) finding.variants.clear();
  }
  return std::move(merged_);
}

}  // namespace spvfit
