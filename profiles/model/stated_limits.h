#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <stdexcept>
#include <utility>
#include <vector>

#include "profiles/vulkan/registry.h"

namespace spvfit {

// The part of std::map that profiles use, in one block of memory: a fleet has thousands of
// profiles, with hundreds of limits each. Adding or erasing a limit moves the others.
class StatedLimits {
 public:
  using value_type = std::pair<vk::Property, int64_t>;
  using iterator = std::vector<value_type>::iterator;
  using const_iterator = std::vector<value_type>::const_iterator;

  StatedLimits() = default;
  StatedLimits(std::initializer_list<value_type> limits) {
    for (const auto& [property, value] : limits) (*this)[property] = value;
  }

  iterator begin() { return limits_.begin(); }
  iterator end() { return limits_.end(); }
  const_iterator begin() const { return limits_.begin(); }
  const_iterator end() const { return limits_.end(); }
  size_t size() const { return limits_.size(); }
  bool empty() const { return limits_.empty(); }

  bool contains(vk::Property property) const { return properties_.contains(property); }
  const_iterator find(vk::Property property) const {
    return contains(property) ? begin() + PlaceOf(property) : end();
  }
  int64_t at(vk::Property property) const {
    if (!contains(property)) throw std::out_of_range(vk::NameOf(property));
    return find(property)->second;
  }

  int64_t& operator[](vk::Property property) {
    auto place = begin() + PlaceOf(property);
    if (!contains(property)) place = limits_.insert(place, {property, 0});
    properties_.insert(property);
    return place->second;
  }
  void erase(vk::Property property) {
    if (contains(property)) limits_.erase(find(property));
    properties_.erase(property);
  }
  void clear() { *this = {}; }

  friend bool operator==(const StatedLimits&, const StatedLimits&) = default;

 private:
  std::ptrdiff_t PlaceOf(vk::Property property) const {
    return std::ranges::lower_bound(limits_, property, {}, &value_type::first) - begin();
  }

  vk::PropertySet properties_;
  // Sorted.
  std::vector<value_type> limits_;
};

}  // namespace spvfit
