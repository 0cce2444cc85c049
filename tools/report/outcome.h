#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "rules/finding.h"

namespace spvfit {

// All that a worker sends back about one module. Reports are rendered in the workers, piece by
// piece, so that rendering uses every core and the findings themselves need not be kept.
struct Outcome {
  std::string path;
  // The module's piece of each report that the run writes.
  std::vector<std::string> pieces;
  std::vector<Verdict> verdicts;
  size_t errors = 0;
  size_t warnings = 0;
  // The positions of the --spec settings that name one of its constants.
  std::vector<size_t> matched_specs;
  bool has_named_entry_point = false;
  // Why the run itself is wrong, if it is.
  std::string failure;

  auto Fields() {
    return std::tie(path, pieces, verdicts, errors, warnings, matched_specs, has_named_entry_point,
                    failure);
  }

  void Count(const Findings& findings) {
    for (const Finding& finding : findings) {
      errors += finding.is_error() ? 1 : 0;
      warnings += finding.severity == Severity::kWarning ? 1 : 0;
    }
  }
};

inline std::string Concatenated(std::span<const Outcome> outcomes, size_t piece) {
  std::string text;
  for (const Outcome& outcome : outcomes) text += outcome.pieces[piece];
  return text;
}

}  // namespace spvfit
