#include "rules/solve/per_instruction.h"

#include <algorithm>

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
  const auto* choice = std::ranges::find_if(
      list, [&](Capability it) { return analysis.needed.chosen.contains(it); });
  if (choice == list.end())
    choice = std::ranges::find_if(
        list, [&](Capability it) { return analysis.needed.implied.contains(it); });
  if (choice == list.end()) return;
  triple.implied |= ImpliedBy(*choice);
  for (const Capability capability : WithImplied({*choice}))
    AddAvailability(AvailabilityOf(capability), triple);
}

}  // namespace

void ForEachInstructionTriple(const Analysis& analysis,
                              const std::function<void(const InstructionTriple&)>& visit) {
  std::vector<NeedEntry> entries(analysis.need_list.entries().begin(),
                                 analysis.need_list.entries().end());
  std::ranges::stable_sort(entries, {}, &NeedEntry::site);
  auto entry = entries.begin();
  size_t index = 0;
  for (Instruction it = analysis.module.First(); it; it = analysis.module.Next(it)) {
    InstructionTriple triple{.index = index++, .instruction = it};
    for (; entry != entries.end() && entry->site == it; ++entry) {
      const Need& need = analysis.need_list.distinct()[entry->need];
      if (need.basis != Basis::kPossible) AddNeed(analysis, need, triple);
    }
    visit(triple);
  }
}

}  // namespace spvfit
