#include "tools/cli/terminal.h"

#include <sstream>

#include "absl/strings/str_cat.h"
#include "support/os/output.h"
#include "support/os/terminal.h"
#include "support/text/text.h"

namespace spvfit {

void Warn(std::string_view notice) {
  WriteToStandardError(absl::StrCat("spvfit: warning: ", Printable(notice), "\n")).IgnoreError();
}

ExitStatus Fail(std::string_view cause) {
  WriteToStandardError(absl::StrCat("spvfit: ", Printable(cause), "\n")).IgnoreError();
  return ExitStatus::kWrongRun;
}

ExitStatus Print(absl::FunctionRef<void(std::ostream&, std::ostream&)> write) {
  std::ostringstream aside;
  const absl::Status status = WriteAtomically("-", [&](std::ostream& out) { write(out, aside); });
  WriteToStandardError(aside.view()).IgnoreError();
  return status.ok() ? ExitStatus::kClean : Fail(status);
}

ExitStatus Print(std::string_view text) {
  return Print([&](std::ostream& out, std::ostream& /*aside*/) { out << text; });
}

bool WantsColor(std::string_view choice) {
  if (choice != "auto") return choice == "always";
  return IsTerminal(Stream::kOutput) && EnvironmentVariable("NO_COLOR").empty() &&
         EnvironmentVariable("TERM") != "dumb";
}

void ShowProgress(size_t done, size_t total) {
  constexpr std::string_view kEraseLine = "\r\x1b[K";
  static bool is_shown = false;
  if ((done == total && !is_shown) || !IsTerminal(Stream::kError)) return;
  is_shown = done != total;
  WriteToStandardError(
      absl::StrCat(kEraseLine,
                   is_shown ? absl::StrCat(Grouped(done), " of ", Counted(total, "module")) : ""))
      .IgnoreError();
}

}  // namespace spvfit
