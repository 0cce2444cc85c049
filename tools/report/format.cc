#include "tools/report/format.h"

#include <array>

namespace spvfit {

std::string AssembleLines(const ReportContext& /*context*/, std::span<const Outcome> outcomes,
                          size_t piece) {
  return Concatenated(outcomes, piece);
}

std::span<const Format* const> AllFormats() {
  static constexpr std::array kAll = {&formats::kText,  &formats::kConcise, &formats::kJson,
                                      &formats::kSarif, &formats::kJunit,   &formats::kGithub,
                                      &formats::kHtml};
  return kAll;
}

}  // namespace spvfit
