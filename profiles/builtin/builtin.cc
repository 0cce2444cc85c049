#include "profiles/builtin/builtin.h"

#include <array>

namespace spvfit {

std::span<const BuiltinProfile> BuiltinProfiles() {
  static constexpr auto kProfiles = std::to_array<BuiltinProfile>({
#include "profiles/builtin/builtin.inc"
  });
  return kProfiles;
}

}  // namespace spvfit
