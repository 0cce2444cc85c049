#include "tools/cli/exit.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "support/os/files.h"
#include "support/os/output.h"
#include "support/text/text.h"

namespace spvfit {

void PrintAside(std::string_view text) { std::ignore = WriteToStandardError(text); }

ExitStatus Fail(std::string_view cause) {
  PrintAside(absl::StrCat("spvfit: ", Printable(cause), "\n"));
  return ExitStatus::kWrongRun;
}

ExitStatus Print(const Rope& text) {
  const absl::Status status = WriteAtomically("-", text);
  return status.ok() ? ExitStatus::kClean : Fail(status);
}

ExitStatus Conclude(const RunResult& result, const Rope& report) {
  ExitStatus status = Print(report);
  for (const std::string& failure : result.failures) status = Fail(failure);
  const bool errors = std::ranges::any_of(
      result.outcomes, [](const Outcome& outcome) { return outcome.errors != 0; });
  return std::max(status, errors ? ExitStatus::kFindings : ExitStatus::kClean);
}

}  // namespace spvfit
