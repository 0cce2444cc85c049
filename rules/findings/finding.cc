#include "rules/findings/finding.h"

#include <array>

namespace spvfit {

std::string_view NameOf(Severity severity) {
  return std::to_array({"error", "warning", "note"})[static_cast<size_t>(severity)];
}

std::string_view NameOf(Verdict verdict) {
  return std::to_array(
      {"not-used", "fits", "unknown", "does-not-fit"})[static_cast<size_t>(verdict)];
}

std::vector<FindingSide> FindingSides(std::span<const Side> sides) {
  std::vector<FindingSide> found;
  found.reserve(sides.size());
  for (const Side& side : sides) found.push_back({side});
  return found;
}

}  // namespace spvfit
