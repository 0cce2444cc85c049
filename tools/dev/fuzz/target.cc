#include "tools/dev/fuzz/target.h"

#include <cstdint>
#include <cstdlib>
#include <iostream>

namespace spvfit {

void Require(bool holds, std::string_view claim) {
  if (holds) return;
  std::cerr << "untrue: " << claim << '\n';
  std::abort();
}

}  // namespace spvfit

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  spvfit::Fuzz({reinterpret_cast<const char*>(data), size});
  return 0;
}
