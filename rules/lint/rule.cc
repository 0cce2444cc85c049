#include "rules/lint/rule.h"

#include <array>

namespace spvfit {

std::span<const Rule* const> AllRules() {
  static constexpr std::array kAll = {
#define SPVFIT_RULE(name) &rules::name,
#include "rules/lint/rules.inc"
#undef SPVFIT_RULE
  };
  return kAll;
}

}  // namespace spvfit
