#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "rules/lint/finding.h"
#include "spvfit/report/rope.h"

namespace spvfit {

// The findings of one module that share a severity and a subject.
struct Objection {
  Severity severity = Severity::kError;
  std::string subject;
  // The targets that have it; none if it holds whatever the target.
  std::vector<uint16_t> targets;
  bool fixable = true;

  auto Fields() { return std::tie(severity, subject, targets, fixable); }
};

// Where a module lies, for reports that point into files.
struct Origin {
  // Without the "#OFFSET" that the module's path may have.
  std::string file;
  // Of its first byte in the file; empty if the file holds it as text.
  std::optional<size_t> start;
};

// All that a worker sends back about one module. Reports are rendered in the workers, piece by
// piece, so that rendering uses every core and the findings themselves need not be kept.
struct Outcome {
  std::string path;
  // False for the configuration file, which comes last, has no verdicts, and is there only if it
  // has findings of its own.
  bool is_module = true;
  // The module's piece of each report that the run writes.
  std::vector<std::string> pieces;
  std::vector<Verdict> verdicts;
  size_t errors = 0;
  size_t warnings = 0;
  size_t waived = 0;
  bool rests_on_defaults = false;
  std::vector<Objection> objections;
  // The positions of the specialization settings and the waivers that applied to it.
  std::vector<size_t> matched_specs;
  std::vector<size_t> matched_waivers;
  bool has_named_entry_point = false;
  // Why the run itself is wrong, if it is.
  std::string failure;
  // For rendering, so it stays in the worker.
  Origin origin;

  auto Fields() {
    return std::tie(path, is_module, pieces, verdicts, errors, warnings, waived, rests_on_defaults,
                    objections, matched_specs, matched_waivers, has_named_entry_point, failure);
  }

  // Fills in the counts and the objections.
  void Count(const Findings& findings);
};

std::string Concatenated(std::span<const Outcome> outcomes, size_t piece);
void ReferTo(std::span<const Outcome> outcomes, size_t piece, Rope& rope);

// Without the configuration's.
inline std::span<const Outcome> ModulesOf(std::span<const Outcome> outcomes) {
  return outcomes.empty() || outcomes.back().is_module ? outcomes
                                                       : outcomes.first(outcomes.size() - 1);
}

}  // namespace spvfit
