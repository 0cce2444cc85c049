#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

namespace spvfit {

// A size or count. Arithmetic saturates instead of wrapping. Where a part cannot be folded, the
// amount is inexact and holds a lower bound, which may still be enough to break a limit.
class Amount {
 public:
  static constexpr uint64_t kMax = INT64_MAX;

  constexpr Amount() = default;
  // NOLINTNEXTLINE(*-explicit-*): numbers take part in the arithmetic
  constexpr Amount(uint64_t value) : value_(std::min(value, kMax)) {}

  static constexpr Amount AtLeast(uint64_t value) { return {value, false}; }
  // A length or size: at least 1, even when unknown.
  static constexpr Amount Count(std::optional<uint64_t> value) {
    return value ? Amount(*value) : AtLeast(1);
  }

  constexpr int64_t value() const { return static_cast<int64_t>(value_); }
  constexpr bool exact() const { return exact_ != 0; }

  friend constexpr Amount operator+(Amount a, Amount b) {
    return {a.value_ + b.value_, a.exact() && b.exact()};
  }
  friend constexpr Amount operator*(Amount a, Amount b) {
    const bool overflows = b.value_ != 0 && a.value_ > kMax / b.value_;
    return {overflows ? kMax : a.value_ * b.value_, a.exact() && b.exact()};
  }
  constexpr Amount& operator+=(Amount other) { return *this = *this + other; }
  friend constexpr Amount Max(Amount a, Amount b) {
    return {std::max(a.value_, b.value_), a.exact() && b.exact()};
  }
  friend constexpr bool operator==(Amount, Amount) = default;

  // The difference stops at zero.
  constexpr Amount Minus(uint64_t other) const {
    return {value_ - std::min(value_, other), exact()};
  }
  constexpr Amount RoundedUpTo(uint64_t multiple) const {
    return multiple == 0 || value_ % multiple == 0 ? *this
                                                   : *this + (multiple - (value_ % multiple));
  }

 private:
  constexpr Amount(uint64_t value, bool exact)
      : value_(std::min(value, kMax)), exact_(exact ? 1 : 0) {}

  uint64_t value_ = 0;
  // As wide as the value, so that there is no padding, and equal amounts have equal bytes.
  uint64_t exact_ = 1;
};

}  // namespace spvfit
