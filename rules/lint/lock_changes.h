#pragma once

#include "rules/lint/rule.h"

namespace spvfit {

enum class Change : uint8_t { kRose, kFell };

// A finding for each need that differs in one direction from what the lock file records.
void FindChanges(const ModuleFacts& facts, Change change, Findings& findings);

}  // namespace spvfit
