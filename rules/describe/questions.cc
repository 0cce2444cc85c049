#include "rules/describe/questions.h"

#include <algorithm>

#include "absl/container/flat_hash_map.h"

namespace spvfit {

Questions::Questions(std::span<Finding> findings, std::span<Why> chains,
                     std::span<const Specialization> variants, bool has_source_file) {
  const auto values_of = [&](size_t variant) {
    return variants.empty() ? Specialization() : variants[variant];
  };

  // By offset and variant. Few derivations share both.
  absl::flat_hash_map<std::pair<uint32_t, size_t>, std::vector<size_t>> asked;
  for (Finding& finding : findings) {
    Derivation derivation = std::exchange(finding.derivation, {});
    const bool has_place = finding.site || (has_source_file && finding.severity != Severity::kNote);
    if (!has_place && derivation == Derivation()) continue;
    std::vector<size_t>& alike = asked[{finding.site.offset, finding.variant}];
    auto same = std::ranges::find_if(
        alike, [&](size_t i) { return questions_[i].derivation == derivation; });
    if (same == alike.end()) {
      same = alike.insert(same, questions_.size());
      questions_.push_back({finding.site, std::move(derivation), values_of(finding.variant)});
    }
    findings_.emplace_back(&finding, *same);
  }
  for (Why& why : chains) {
    chains_.emplace_back(&why, questions_.size());
    questions_.push_back({why.site, std::exchange(why.derivation, {}), values_of(why.variant),
                          /*wants_paths=*/true, why.entry_point});
  }
}

void Questions::Add(FindingSide& side) {
  const auto [asked, is_new] = asked_sides_.try_emplace(side.site.offset, questions_.size());
  if (is_new) questions_.push_back({{side.site.offset, side.site.opcode}});
  sides_.emplace_back(&side, asked->second);
}

void Questions::Answer(std::span<const Description> descriptions) const {
  for (const auto& [side, question] : sides_) side->location = descriptions[question].location;
  for (const auto& [finding, question] : findings_) {
    const Description& answer = descriptions[question];
    finding->location = answer.location;
    finding->notes.insert(finding->notes.begin(), answer.notes.begin(), answer.notes.end());
  }
  for (const auto& [why, question] : chains_) {
    const Description& answer = descriptions[question];
    why->location = answer.location;
    why->steps.insert(why->steps.end(), answer.notes.begin(), answer.notes.end());
    why->paths = answer.paths;
  }
}

}  // namespace spvfit
