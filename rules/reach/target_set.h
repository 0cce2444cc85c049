#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace spvfit {

// Some of a fleet's targets, by position. Sets that are combined must be of the same fleet.
class TargetSet {
 public:
  TargetSet() = default;
  // None of `count` targets.
  explicit TargetSet(size_t count) : words_((count + kBits - 1) / kBits) {}

  static TargetSet All(size_t count) {
    TargetSet all(count);
    for (size_t target = 0; target < count; ++target) all.insert(target);
    return all;
  }

  void insert(size_t target) { words_[target / kBits] |= Bit(target); }
  bool contains(size_t target) const { return (words_[target / kBits] & Bit(target)) != 0; }
  bool empty() const {
    return std::ranges::all_of(words_, [](uint64_t word) { return word == 0; });
  }

  // In ascending order.
  template <typename Visit>
  void ForEach(const Visit& visit) const {
    for (size_t i = 0; i < words_.size(); ++i) {
      for (uint64_t rest = words_[i]; rest != 0; rest &= rest - 1)
        visit((i * kBits) + std::countr_zero(rest));
    }
  }

  TargetSet& operator|=(const TargetSet& other) {
    for (size_t i = 0; i < words_.size(); ++i) words_[i] |= other.words_[i];
    return *this;
  }
  TargetSet& operator&=(const TargetSet& other) {
    for (size_t i = 0; i < words_.size(); ++i) words_[i] &= other.words_[i];
    return *this;
  }
  TargetSet& operator-=(const TargetSet& other) {
    for (size_t i = 0; i < words_.size(); ++i) words_[i] &= ~other.words_[i];
    return *this;
  }
  friend TargetSet operator|(TargetSet a, const TargetSet& b) {
    a |= b;
    return a;
  }
  friend TargetSet operator&(TargetSet a, const TargetSet& b) {
    a &= b;
    return a;
  }
  friend TargetSet operator-(TargetSet a, const TargetSet& b) {
    a -= b;
    return a;
  }
  friend bool operator==(const TargetSet&, const TargetSet&) = default;

 private:
  static constexpr size_t kBits = 64;

  static uint64_t Bit(size_t target) { return uint64_t{1} << (target % kBits); }

  std::vector<uint64_t> words_;
};

}  // namespace spvfit
