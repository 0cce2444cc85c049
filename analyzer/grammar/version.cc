#include "analyzer/grammar/version.h"

#include "absl/strings/str_cat.h"
#include "spirv/unified1/spirv.hpp11"

namespace spvfit {

Version LatestVersion() { return Version{static_cast<uint8_t>(spv::Version >> 8)}; }

std::string ToString(Version version) { return absl::StrCat("1.", version.minor); }

std::optional<Version> ParseVersion(std::string_view text) {
  for (Version version = k1_0; version <= LatestVersion(); ++version.minor) {
    if (text == ToString(version)) return version;
  }
  return std::nullopt;
}

}  // namespace spvfit
