#include "rules/views/enable/cover.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace spvfit {
namespace {

bool IsMet(const Ways& ways, const vk::Conditions& chosen) {
  return std::ranges::any_of(
      ways, [&](const vk::Conditions& way) { return std::ranges::includes(chosen, way); });
}

// Needs whose choices bear on each other.
struct Group {
  std::vector<const Ways*> needs;
  vk::Conditions open;
};

// Searching each group on its own keeps the search small: most have one need.
std::vector<Group> GroupUnmet(std::span<const Ways> needs, const vk::Conditions& chosen) {
  std::vector<Group> groups;
  for (const Ways& ways : needs) {
    if (IsMet(ways, chosen)) continue;
    Group group = {{&ways}};
    for (const vk::Conditions& way : ways)
      std::ranges::set_difference(way, chosen, std::inserter(group.open, group.open.end()));
    for (Group& other : std::exchange(groups, {})) {
      if (std::ranges::find_first_of(other.open, group.open) == other.open.end()) {
        groups.push_back(std::move(other));
      } else {
        group.needs.insert(group.needs.begin(), other.needs.begin(), other.needs.end());
        group.open.merge(other.open);
      }
    }
    groups.push_back(std::move(group));
  }
  return groups;
}

// Branch and bound: adding to a set never makes it cheaper.
class Search {
 public:
  explicit Search(const Target& bare) : bare_(bare) {}

  vk::Conditions Run(const Group& group, const vk::Conditions& chosen) && {
    Visit(group.needs, chosen);
    return std::move(best_);
  }

 private:
  void Visit(std::span<const Ways* const> needs, const vk::Conditions& chosen) {
    const Cost cost = CostOf(chosen, bare_);
    if (best_cost_ && cost >= *best_cost_) return;
    while (!needs.empty() && IsMet(*needs.front(), chosen)) needs = needs.subspan(1);
    if (needs.empty()) {
      best_ = chosen;
      best_cost_ = cost;
      return;
    }
    for (vk::Conditions way : *needs.front()) {
      way.insert(chosen.begin(), chosen.end());
      Visit(needs.subspan(1), way);
    }
  }

  const Target& bare_;
  vk::Conditions best_;
  std::optional<Cost> best_cost_;
};

}  // namespace

Cost CostOf(const vk::Conditions& conditions, const Target& bare) {
  const auto by = [&](vk::Author author) -> size_t {
    return std::ranges::count(conditions, author, vk::AuthorOf);
  };
  const size_t clashes = std::ranges::count_if(vk::Exclusions(), [&](const vk::Exclusion& it) {
    return conditions.contains(it.one) && conditions.contains(it.other);
  });
  const size_t optional = std::ranges::count_if(
      conditions, [&](vk::Condition it) { return bare.Meets(it) != Offer::kYes; });
  return {clashes,  by(vk::Author::kVendor), by(vk::Author::kExt), by(vk::Author::kKhr),
          optional, conditions.size()};
}

vk::Conditions CheapestCover(std::span<const Ways> needs, const Target& bare) {
  vk::Conditions chosen;
  for (const Ways& ways : needs) {
    // What all of a need's ways have is no choice.
    for (const vk::Condition condition : ways.at(0)) {
      if (std::ranges::all_of(ways, [&](auto& way) { return way.contains(condition); }))
        chosen.insert(condition);
    }
  }
  for (const Group& group : GroupUnmet(needs, chosen)) chosen = Search(bare).Run(group, chosen);
  return chosen;
}

}  // namespace spvfit
