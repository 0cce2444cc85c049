#include "tools/report/format.h"

#include <array>

namespace spvfit {

std::span<const Format* const> AllFormats() {
  static constexpr std::array kAll = {&formats::kText, &formats::kJson};
  return kAll;
}

}  // namespace spvfit
