#include "tools/cli/explain_command.h"

#include <algorithm>

#include "rules/lint/rule.h"

namespace spvfit {

ExitStatus Run(const ExplainCommand& command) {
  if (command.rule) {
    const auto found = FindRule(*command.rule);
    if (!found.ok()) return Fail(found.status());
    const Rule& rule = **found;
    const std::string_view level = rule.advice
                                       ? "advice, shown when it decides a verdict or is asked for"
                                       : NameOf(rule.severity);
    return Print(absl::StrCat("# ", rule.name, "\n\n", rule.summary, "\n\nSeverity: ", level, ".\n",
                              rule.explanation));
  }
  const size_t width = std::ranges::max(AllRules(), {}, [](const Rule* rule) {
                         return rule->name.size();
                       })->name.size();
  std::string list;
  for (const Rule* rule : AllRules())
    absl::StrAppend(&list, rule->name, std::string(width + 2 - rule->name.size(), ' '),
                    rule->summary, "\n");
  return Print(list);
}

}  // namespace spvfit
