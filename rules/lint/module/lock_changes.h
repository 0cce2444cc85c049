#pragma once

#include <cstdint>

#include "rules/findings/rule.h"

namespace spvfit {

enum class Change : uint8_t { kRose, kFell };

// Reports each need that differs in one direction from what the lock file records.
void AddChanges(const ModuleFacts& facts, Change change, Reporter& out);

}  // namespace spvfit
