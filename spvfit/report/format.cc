#include "spvfit/report/format.h"

#include <algorithm>
#include <array>

namespace spvfit {

std::span<const Format* const> AllFormats() {
  static constexpr std::array kAll = {&formats::kText,  &formats::kConcise, &formats::kJson,
                                      &formats::kSarif, &formats::kJunit,   &formats::kGithub,
                                      &formats::kHtml};
  return kAll;
}

const Format* FindFormat(std::string_view name) {
  const auto found = std::ranges::find(AllFormats(), name, &Format::name);
  return found != AllFormats().end() ? *found : nullptr;
}

}  // namespace spvfit
