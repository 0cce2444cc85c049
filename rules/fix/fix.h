#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/fix/change.h"
#include "rules/fix/goal.h"
#include "rules/needs/validity.h"
#include "rules/source/source.h"

namespace spvfit {

struct Fixed {
  ModuleChange change;
  // The whole file, in the form and byte order that it came in; empty for a changed array.
  std::string bytes;
  // Why the module is invalid, whatever it declares. There is then no change, and no file.
  std::optional<Fault> refusal;
  // Why it cannot have `missed_version`, the lowest that the goal asks for. If the goal insists on
  // that version, there is likewise no change and no file.
  std::optional<Fault> obstacle;
  Version missed_version;
  bool is_refused = false;
  // False if the result was trusted to be as valid as the module.
  bool is_validated = true;
};

enum class Trust : uint8_t {
  kNothing,
  // The module is valid, so a result that has only lost idle words is too.
  kValidModule,
};

// Fixes the module that was read from `bytes`.
Fixed Fix(const Source& source, std::string_view bytes, const FixGoal& goal,
          Trust trust = Trust::kNothing);

}  // namespace spvfit
