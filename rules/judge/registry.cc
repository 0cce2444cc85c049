#include "rules/judge/registry.h"

#include <array>
#include <vector>

#include "support/text/errors.h"
#include "support/text/text.h"

namespace spvfit {

std::span<const Rule* const> AllRules() {
  static constexpr std::array kAll = {
#define SPVFIT_RULE(name) &rules::name,
#include "rules/findings/rules.inc"
#undef SPVFIT_RULE
  };
  return kAll;
}

absl::StatusOr<const Rule*> FindRule(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Rule* rule : AllRules()) {
    if (rule->name == name) return rule;
    names.push_back(rule->name);
  }
  return Invalid("unknown rule '", name, "'", Suggestion(name, names));
}

}  // namespace spvfit
