// What the command line prints, other than reports, and how it ends.

#pragma once

#include <cstddef>
#include <cstdint>
#include <ostream>
#include <string_view>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"

namespace spvfit {

enum class ExitStatus : uint8_t { kClean = 0, kFindings = 1, kWrongRun = 2 };

// Says on standard error why the run is wrong.
ExitStatus Fail(std::string_view cause);
inline ExitStatus Fail(const absl::Status& status) { return Fail(status.message()); }

// Says on standard error what a run passed over.
void Warn(std::string_view notice);

// `write` takes standard output, and standard error for what has no place in its format.
ExitStatus Print(absl::FunctionRef<void(std::ostream& out, std::ostream& aside)> write);
ExitStatus Print(std::string_view text);

// `choice` is "auto", "always" or "never".
bool WantsColor(std::string_view choice);

// A counter on standard error, if that is a terminal. It erases itself once all is done.
void ShowProgress(size_t done, size_t total);

}  // namespace spvfit
