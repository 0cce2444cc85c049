// How a command ends.
#pragma once

#include <cstdint>
#include <string_view>

#include "spvfit/report/rope.h"
#include "support/text/errors.h"
#include "tools/cli/module_run.h"

namespace spvfit {

enum class ExitStatus : uint8_t { kClean = 0, kFindings = 1, kWrongRun = 2 };

// Says on stderr why the run is wrong.
ExitStatus Fail(std::string_view cause);
inline ExitStatus Fail(const absl::Status& status) { return Fail(status.message()); }

ExitStatus Print(const Rope& text);

// Writes to stderr what has no place in the report's format.
void PrintAside(std::string_view text);

// Prints a run's report, and then its failures.
ExitStatus Conclude(const RunResult& result, const Rope& report);

}  // namespace spvfit
