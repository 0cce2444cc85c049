#pragma once

#include <compare>
#include <cstdint>
#include <string_view>
#include <utility>

namespace spvfit {

// A 128-bit hash. It tells contents apart, but is no defence against forgery.
struct Digest {
  uint64_t low = 0;
  uint64_t high = 0;

  friend auto operator<=>(const Digest&, const Digest&) = default;
  template <typename Hash>
  friend Hash AbslHashValue(Hash hash, const Digest& digest) {
    return Hash::combine(std::move(hash), digest.low);
  }
};

Digest DigestOf(std::string_view bytes);

// Of two things together, in that order.
Digest Combined(Digest first, Digest second);

}  // namespace spvfit
