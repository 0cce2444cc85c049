// What `explain` prints.

#pragma once

#include <span>
#include <string>

#include "rules/findings/rule.h"

namespace spvfit {

// In Markdown.
std::string RulePage(const Rule& rule);

// One line for each rule.
std::string RuleListText(std::span<const Rule* const> rules);

}  // namespace spvfit
