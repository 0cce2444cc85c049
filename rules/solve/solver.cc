#include "rules/solve/solver.h"

#include <algorithm>
#include <optional>
#include <tuple>
#include <vector>

namespace spvfit {
namespace {

ExtensionSet ImpliedBy(const ExtensionSet& /*extensions*/) { return {}; }

template <typename Set>
Set Closure(const Set& items) {
  return items | ImpliedBy(items);
}

// Branch and bound over lists whose choices affect one another.
template <typename T, typename Set>
class Search {
 public:
  Search(const std::vector<AnyOf<T>>& lists, const Set& candidates)
      : lists_(lists), candidates_(candidates) {}

  Set Run(const Set& chosen) {
    Extend(chosen, {});
    return best_;
  }

 private:
  using Cost = std::tuple<size_t, size_t, size_t>;

  // Each level adds a choice, so the depth is at most the number of enumerators.
  void Extend(const Set& chosen, Set excluded) {
    const Set implied = ImpliedBy(chosen);
    const Set closure = chosen | implied;
    const auto unmet = std::ranges::find_if(
        lists_, [&](const AnyOf<T>& list) { return !closure.contains_any(list); });
    if (unmet == lists_.end()) {
      const Cost cost(chosen.size(), (chosen - implied).size(), closure.size());
      if (!best_cost_ || cost < *best_cost_) std::tie(best_cost_, best_) = std::tuple(cost, chosen);
      return;
    }
    if (best_cost_ && chosen.size() >= std::get<0>(*best_cost_)) return;

    // Every answer with `choice` in it is seen in this branch, so later ones leave it out.
    const auto branch = [&](T choice) {
      if (excluded.contains(choice)) return;
      Extend(chosen | Set{choice}, excluded);
      excluded.insert(choice);
    };
    for (const T choice : *unmet) branch(choice);
    for (const T choice : candidates_) {
      if (ImpliedBy(Set{choice}).contains_any(*unmet)) branch(choice);
    }
  }

  const std::vector<AnyOf<T>>& lists_;
  Set candidates_;
  Set best_;
  std::optional<Cost> best_cost_;
};

template <typename Set, typename T>
Set MembersOf(const AnyOf<T>& list) {
  Set members;
  for (const T item : list) members.insert(item);
  return members;
}

template <typename Set, typename T>
Set SolveLists(std::span<const AnyOf<T>> lists) {
  Set chosen;
  for (const AnyOf<T>& list : lists) {
    if (list.size() == 1) chosen.insert(list.front());
  }
  const Set forced = Closure(chosen);
  std::vector<AnyOf<T>> open;
  for (const AnyOf<T>& list : lists) {
    if (!list.empty() && !forced.contains_any(list) && std::ranges::find(open, list) == open.end())
      open.push_back(list);
  }

  // Groups of lists that share nothing are solved apart, which keeps each search small.
  while (!open.empty()) {
    std::vector<AnyOf<T>> group;
    Set candidates = MembersOf<Set>(open.front());
    for (auto list = open.begin(); list != open.end();) {
      const Set members = MembersOf<Set>(*list);
      if (((Closure(members) & Closure(candidates)) - forced).empty()) {
        ++list;
        continue;
      }
      candidates |= members;
      group.push_back(*list);
      open.erase(list);
      list = open.begin();
    }
    chosen = Search<T, Set>(group, candidates).Run(chosen);
  }
  return chosen;
}

}  // namespace

CapabilitySet Solve(std::span<const AnyOf<Capability>> lists) {
  return SolveLists<CapabilitySet>(lists);
}
ExtensionSet Solve(std::span<const AnyOf<Extension>> lists) {
  return SolveLists<ExtensionSet>(lists);
}

}  // namespace spvfit
