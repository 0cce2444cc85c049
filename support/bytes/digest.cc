#include "support/bytes/digest.h"

#include <array>

// One shared library fewer to load.
#define XXH_INLINE_ALL
#include "xxhash.h"

namespace spvfit {

Digest DigestOf(std::string_view bytes) {
  const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
  return {hash.low64, hash.high64};
}

Digest Combined(Digest first, Digest second) {
  const std::array both = {first, second};
  return DigestOf({reinterpret_cast<const char*>(both.data()), sizeof both});
}

}  // namespace spvfit
