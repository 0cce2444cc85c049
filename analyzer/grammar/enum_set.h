#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>

namespace spvfit {

// Numbers the values of an enumeration from zero. Specialised for those that have gaps.
template <typename T>
struct DenseIndex {
  static constexpr size_t Of(T value) { return static_cast<size_t>(value); }
  static constexpr T At(size_t index) { return static_cast<T>(index); }
};

// A set of enumerators as bits. It iterates in ascending order.
template <typename T, size_t kCount>
class EnumSet {
 public:
  class Iterator {
   public:
    using iterator_category = std::forward_iterator_tag;
    using value_type = T;
    using difference_type = std::ptrdiff_t;
    using pointer = void;
    using reference = T;

    Iterator() = default;
    Iterator(const EnumSet* set, size_t index) : set_(set), index_(index) {}

    T operator*() const { return DenseIndex<T>::At(index_); }
    Iterator& operator++() {
      index_ = set_->NextFrom(index_ + 1);
      return *this;
    }
    Iterator operator++(int) {
      const Iterator before = *this;
      ++*this;
      return before;
    }
    bool operator==(const Iterator& other) const { return index_ == other.index_; }

   private:
    const EnumSet* set_ = nullptr;
    size_t index_ = kCount;
  };

  constexpr EnumSet() = default;
  constexpr EnumSet(std::initializer_list<T> items) {
    for (const T item : items) insert(item);
  }

  // Every enumerator: `for (Extension extension : ExtensionSet::All())`.
  static constexpr EnumSet All() {
    EnumSet all;
    all.words_.fill(~uint64_t{0});
    if (kCount % kBits != 0) all.words_.back() >>= kBits - (kCount % kBits);
    return all;
  }

  constexpr void insert(T item) { words_[DenseIndex<T>::Of(item) / kBits] |= Bit(item); }
  constexpr void erase(T item) { words_[DenseIndex<T>::Of(item) / kBits] &= ~Bit(item); }
  constexpr bool contains(T item) const {
    return (words_[DenseIndex<T>::Of(item) / kBits] & Bit(item)) != 0;
  }

  template <typename Range>
  bool contains_any(const Range& items) const {
    return std::any_of(std::begin(items), std::end(items), [&](T item) { return contains(item); });
  }

  size_t size() const {
    size_t count = 0;
    for (const uint64_t word : words_) count += std::popcount(word);
    return count;
  }
  bool empty() const {
    return std::ranges::all_of(words_, [](uint64_t word) { return word == 0; });
  }

  Iterator begin() const { return {this, NextFrom(0)}; }
  Iterator end() const { return {this, kCount}; }

  EnumSet& operator|=(const EnumSet& other) {
    for (size_t i = 0; i < words_.size(); ++i) words_[i] |= other.words_[i];
    return *this;
  }
  EnumSet& operator-=(const EnumSet& other) {
    for (size_t i = 0; i < words_.size(); ++i) words_[i] &= ~other.words_[i];
    return *this;
  }
  friend EnumSet operator|(EnumSet a, const EnumSet& b) { return a |= b; }
  friend EnumSet operator-(EnumSet a, const EnumSet& b) { return a -= b; }
  friend EnumSet operator&(const EnumSet& a, const EnumSet& b) { return a - (a - b); }
  friend bool operator==(const EnumSet&, const EnumSet&) = default;

 private:
  static constexpr size_t kBits = 64;

  static constexpr uint64_t Bit(T item) { return uint64_t{1} << (DenseIndex<T>::Of(item) % kBits); }

  size_t NextFrom(size_t index) const {
    while (index < kCount) {
      const uint64_t rest = words_[index / kBits] >> (index % kBits);
      if (rest != 0) return index + std::countr_zero(rest);
      index += kBits - (index % kBits);
    }
    return kCount;
  }

  std::array<uint64_t, (kCount + kBits - 1) / kBits> words_{};
};

}  // namespace spvfit
