#include "rules/measure/owner_index.h"

#include <algorithm>

namespace spvfit {

std::vector<uint32_t> OwnerIndex::Reached(const List& list, const Reach& reach) {
  auto& owned = by_owner_[list.address];
  if (owned.empty()) {
    for (size_t i = 0; i < list.size; ++i) owned.emplace_back(OwnerOf(module_, list.site_at(i)), i);
    std::ranges::sort(owned);
  }
  std::vector<uint32_t> positions;
  const auto add = [&](NodeIndex node) {
    for (auto it = std::ranges::lower_bound(owned, std::pair(node, 0U));
         it != owned.end() && it->first == node; ++it)
      positions.push_back(it->second);
  };
  add(kNoNode);
  std::ranges::for_each(reach.nodes(), add);
  std::ranges::sort(positions);
  return positions;
}

}  // namespace spvfit
