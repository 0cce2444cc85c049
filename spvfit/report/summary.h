// A run at a glance, for a terminal.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "spvfit/report/entries.h"

namespace spvfit {

struct MatrixRow {
  std::string label;
  std::span<const Verdict> verdicts;
};

// Rows against the run's targets, which are numbered when their names would not fit across.
std::string MatrixText(const ReportContext& context, std::string_view title,
                       std::span<const MatrixRow> rows);

// The matrix of modules and groups against targets, and each target's totals. Past `most_rows`
// modules, those with the same verdicts share a row.
std::string VerdictsText(const ReportContext& context, const RunResult& run, size_t most_rows);

// The last line.
std::string TotalsText(const ReportContext& context, const CheckRun& run);

}  // namespace spvfit
