#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace spvfit {

// A version of SPIR-V. The major version is always 1.
struct Version {
  uint8_t minor = 0;

  friend constexpr auto operator<=>(Version, Version) = default;
};

inline constexpr Version k1_0{0}, k1_1{1}, k1_2{2}, k1_3{3}, k1_4{4}, k1_5{5}, k1_6{6};

// Later than every version: as a minimum it means "never core", as a maximum "no ceiling".
inline constexpr Version kNoVersion{0xFF};

// The newest version that the grammar describes.
Version LatestVersion();

std::string ToString(Version version);

// Reads "1.N", up to the latest version.
std::optional<Version> ParseVersion(std::string_view text);

}  // namespace spvfit
