#include "rules/solve/per_instruction.h"

#include <algorithm>

#include "absl/container/flat_hash_map.h"

namespace spvfit {
namespace {

template <typename T>
void AddList(std::vector<AnyOf<T>>& lists, const AnyOf<T>& list) {
  if (!list.empty() && std::ranges::find(lists, list) == lists.end()) lists.push_back(list);
}

void AddAvailability(const Requirement& requirement, InstructionTriple& triple) {
  if (requirement.min_version != kNoVersion)
    triple.min_version = std::max(triple.min_version, requirement.min_version);
  triple.max_version = std::min(triple.max_version, requirement.max_version);
  AddList(triple.extensions, requirement.extensions);
}

void AddNeed(const Analysis& analysis, const Need& need, InstructionTriple& triple) {
  AddAvailability(need.requirement, triple);
  const AnyOf<Capability>& list = need.requirement.capabilities;
  AddList(triple.capabilities, list);
  const std::optional<Capability> choice = analysis.needed.ChoiceAmong(list);
  if (!choice) return;
  triple.implied |= ImpliedBy(*choice);
  for (const Capability capability : WithImplied({*choice}))
    AddAvailability(AvailabilityOf(capability), triple);
}

}  // namespace

InstructionTriples TriplesOfInstructions(const Analysis& analysis) {
  const Module& module = analysis.module;
  const NeedList& list = analysis.need_list;
  std::vector<NeedEntry> entries(list.entries().begin(), list.entries().end());
  std::ranges::stable_sort(entries, {}, &NeedEntry::site);

  InstructionTriples triples;
  absl::flat_hash_map<std::vector<uint32_t>, uint32_t> triple_of_needs;
  auto entry = entries.begin();
  for (Instruction it = module.First(); it; it = module.Next(it)) {
    std::vector<uint32_t> needs;
    for (; entry != entries.end() && entry->site == it; ++entry) {
      if (list.distinct()[entry->need].basis != Basis::kPossible) needs.push_back(entry->need);
    }
    const auto [known, is_new] = triple_of_needs.try_emplace(needs, triples.distinct.size());
    if (is_new) {
      InstructionTriple& triple = triples.distinct.emplace_back();
      for (const uint32_t need : needs) AddNeed(analysis, list.distinct()[need], triple);
    }
    triples.rows.push_back({module.SiteOf(it), known->second});
  }
  return triples;
}

}  // namespace spvfit
