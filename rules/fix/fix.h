#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "rules/edit/edit.h"
#include "rules/needs/validity.h"
#include "rules/solve/analysis.h"
#include "rules/source/source.h"

namespace spvfit {

// What makes a module's declarations the minimal correct set, so that no second fix changes them.
Edit PlanFix(const Analysis& analysis);

struct Fixed {
  Edit edit;
  // The whole file, in the form and byte order that it came in; empty for a changed array.
  std::string bytes;
  // How many bytes followed the last instruction.
  size_t trimmed = 0;
  // Why the result would be invalid. There is then no edit, and no file.
  std::optional<Fault> refusal;
};

// Fixes the module that was read from `bytes`. `for_vulkan` is the API that it must be valid for.
Fixed Fix(const Source& source, std::string_view bytes, bool for_vulkan);

}  // namespace spvfit
