#include "tools/cli/reports.h"

#include <algorithm>
#include <cstdlib>

#include "absl/strings/str_split.h"
#include "support/os/files.h"
#include "support/os/output.h"
#include "support/os/terminal.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

bool WantsColor(std::string_view choice) {
  if (choice != "auto") return choice == "always";
  return IsTerminal(Stream::kOutput) && EnvironmentVariable("NO_COLOR").empty() &&
         EnvironmentVariable("TERM") != "dumb";
}

const Format* FindFormat(std::string_view name) {
  const auto found = std::ranges::find(AllFormats(), name, &Format::name);
  return found != AllFormats().end() ? *found : nullptr;
}

}  // namespace

absl::StatusOr<Reports> Reports::Plan(const CheckCommand& command,
                                      std::span<const Target> targets) {
  Reports reports;
  reports.reports_.push_back(
      {FindFormat(command.format), "", {targets, WantsColor(command.color), command.verbose}});
  for (const std::string& output : command.outputs) {
    const auto [name, file] =
        std::pair<std::string, std::string>(absl::StrSplit(output, absl::MaxSplits('=', 1)));
    if (FindFormat(name) == nullptr || file.empty()) {
      std::vector<std::string_view> names;
      for (const Format* format : AllFormats()) names.push_back(format->name);
      return Invalid("--output ", output, ": expected FORMAT=FILE, with ", Listed(names, "or"));
    }
    if (std::ranges::count(reports.reports_, file, &Report::file) != 0)
      return Invalid("--output ", output, ": another report goes to that file");
    // A file has no screen to fit.
    reports.reports_.push_back({FindFormat(name), file, {.targets = targets, .verbose = true}});
  }
  return reports;
}

void Reports::Record(const CheckResult& result, Outcome& outcome) const {
  outcome.verdicts = result.verdicts;
  outcome.Count(result.findings);
  for (const Report& report : reports_)
    outcome.pieces.push_back(
        report.format->render(report.context, {outcome.path, outcome.origin}, result));
}

ExitStatus Reports::Write(RunResult result) const {
  const auto assemble = [&](size_t piece) {
    return reports_[piece].format->assemble(reports_[piece].context, result.outcomes, piece);
  };
  for (size_t piece = 1; piece < reports_.size(); ++piece) {
    if (const absl::Status written = WriteAtomically(reports_[piece].file, assemble(piece));
        !written.ok())
      result.failures.emplace_back(written.message());
  }
  return Conclude(result, assemble(0));
}

}  // namespace spvfit
