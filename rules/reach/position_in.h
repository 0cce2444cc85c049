#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace spvfit {

// Adds the value if it is new. This is for short lists of values that have no hash.
template <typename T>
size_t PositionIn(std::vector<T>& distinct, const T& value) {
  const size_t position = std::ranges::find(distinct, value) - distinct.begin();
  if (position == distinct.size()) distinct.push_back(value);
  return position;
}

}  // namespace spvfit
