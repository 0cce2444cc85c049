#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "rules/edit/edit.h"
#include "rules/extract/source.h"
#include "rules/lint/finding.h"
#include "rules/solve/analysis.h"

namespace spvfit {

// What makes a module's declarations the minimal correct set.
Edit PlanFix(const Analysis& analysis);

struct Fixed {
  Edit edit;
  // The whole file, in the form and byte order that it came in; empty for a changed array.
  std::string bytes;
};

// Fixes the module that was read from `bytes`, or says why the result would be invalid.
std::variant<Fixed, Findings> Fix(const Source& source, const Analysis& analysis,
                                  std::string_view bytes, bool validator_crashed = false);

}  // namespace spvfit
