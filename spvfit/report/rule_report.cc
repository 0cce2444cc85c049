#include "spvfit/report/rule_report.h"

#include <algorithm>

#include "absl/strings/str_cat.h"

namespace spvfit {

std::string RulePage(const Rule& rule) {
  const std::string_view level = rule.advice
                                     ? "advice, shown when it decides a verdict or is asked for"
                                     : NameOf(rule.severity);
  return absl::StrCat("# ", rule.name, "\n\n", rule.summary, "\n\nSeverity: ", level, ".\n",
                      rule.explanation);
}

std::string RuleListText(std::span<const Rule* const> rules) {
  size_t width = 0;
  for (const Rule* rule : rules) width = std::max(width, rule->name.size());
  std::string list;
  for (const Rule* rule : rules)
    absl::StrAppend(&list, rule->name, std::string(width + 2 - rule->name.size(), ' '),
                    rule->summary, "\n");
  return list;
}

}  // namespace spvfit
