#include "tools/cli/reach_command.h"

#include <algorithm>

#include "spvfit/report/reach_report.h"
#include "spvfit/report/sources.h"
#include "support/os/output.h"
#include "support/os/terminal.h"

namespace spvfit {

ExitStatus Run(const ReachCommand& command) {
  const auto outputs = ParseOutputs(command.outputs, kReachFormats);
  if (!outputs.ok()) return Fail(outputs.status());
  ReachRequest request = command.request;
  for (const Output& output : *outputs) request.outputs.push_back(output.file);
  auto run = EngineFor(command).Reach(request);
  if (!run.ok()) return Fail(run.status());

  for (const Output& output : *outputs) {
    const absl::Status written = WriteAtomically(output.file, [&](std::ostream& out) {
      WriteReach(*run, output.format, {.verbose = command.verbose}, out);
    });
    if (!written.ok()) run->failures.emplace_back(written.message());
  }
  const WriteOptions options = {
      .color = WantsColor(command.color), .verbose = command.verbose, .width = TerminalWidth()};
  const ExitStatus printed = Print([&](std::ostream& out, std::ostream& aside) {
    WriteReach(*run, command.format, options, out);
    if (command.format == "html") aside << UncheckedText(*run);
    if (command.format != "text") aside << ShortfallText(*run);
  });
  return Conclude(printed, *run, std::ranges::any_of(run->fleets, &FleetReach::FallsShort));
}

}  // namespace spvfit
