#include "spvfit/report/format.h"

#include <array>

namespace spvfit {

Rope AssembleLines(const ReportContext& /*context*/, std::span<const Outcome> outcomes,
                   size_t piece) {
  Rope rope;
  ReferTo(outcomes, piece, rope);
  return rope;
}

std::span<const Format* const> AllFormats() {
  static constexpr std::array kAll = {&formats::kText,  &formats::kConcise, &formats::kJson,
                                      &formats::kSarif, &formats::kJunit,   &formats::kGithub,
                                      &formats::kHtml};
  return kAll;
}

}  // namespace spvfit
