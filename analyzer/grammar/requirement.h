#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <initializer_list>

#include "analyzer/grammar/enums.h"
#include "analyzer/grammar/version.h"
#include "spirv/unified1/spirv.hpp11"

namespace spvfit {

using spv::Capability;
using spv::Op;

// A short list of alternatives, held by value so that tables of them need no relocation.
template <typename T>
class AnyOf {
 public:
  constexpr AnyOf() = default;
  constexpr AnyOf(std::initializer_list<T> items) {
    for (const T item : items) push_back(item);
  }

  constexpr void push_back(T item) { items_.at(size_++) = item; }
  constexpr const T* begin() const { return items_.data(); }
  constexpr const T* end() const { return begin() + size_; }
  constexpr T front() const { return items_[0]; }
  constexpr size_t size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr bool contains(T item) const { return std::find(begin(), end(), item) != end(); }

  friend constexpr bool operator==(const AnyOf&, const AnyOf&) = default;

 private:
  std::array<T, kMostAlternatives> items_{};
  uint8_t size_ = 0;
};

// What a token or a rule needs. A module meets it by having (`min_version` or any of `extensions`)
// and any of `capabilities`, at a version no later than `max_version`.
struct Requirement {
  Version min_version = k1_0;
  Version max_version = kNoVersion;
  AnyOf<Extension> extensions;
  AnyOf<Capability> capabilities;

  friend constexpr bool operator==(const Requirement&, const Requirement&) = default;
};

}  // namespace spvfit
