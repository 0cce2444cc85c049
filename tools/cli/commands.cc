#include "tools/cli/commands.h"

#include <algorithm>
#include <iostream>

#include "absl/strings/str_split.h"
#include "spvfit/report/enable_report.h"
#include "spvfit/report/fix_report.h"
#include "spvfit/report/format.h"
#include "spvfit/report/lock_report.h"
#include "spvfit/report/needs_report.h"
#include "spvfit/report/sources.h"
#include "support/files/paths.h"
#include "support/os/output.h"
#include "support/os/program.h"
#include "support/os/terminal.h"
#include "support/text/errors.h"
#include "support/text/text.h"
#include "tools/lsp/server.h"

namespace spvfit {

Engine EngineFor(const ModuleCommand& command) {
  Engine engine = {
      .options = {.jobs = command.jobs, .isolate = true, .show_progress = ShowProgress}};
  if (!command.no_cache)
    engine.options.cache_directory =
        command.cache_directory ? command.cache_directory : DefaultCacheDirectory();
  return engine;
}

ExitStatus Conclude(ExitStatus printed, const RunResult& run, bool has_other_errors) {
  for (const std::string& notice : run.notices) Warn(notice);
  for (const std::string& failure : run.failures) printed = Fail(failure);
  return std::max(printed,
                  has_other_errors || run.HasErrors() ? ExitStatus::kFindings : ExitStatus::kClean);
}

absl::StatusOr<std::vector<Output>> ParseOutputs(std::span<const std::string> options,
                                                 std::span<const std::string_view> formats) {
  std::vector<Output> outputs;
  for (const std::string& option : options) {
    const auto [format, file] =
        std::pair<std::string, std::string>(absl::StrSplit(option, absl::MaxSplits('=', 1)));
    if (std::ranges::count(formats, format) == 0 || file.empty())
      return Invalid("--output ", option, ": expected FORMAT=FILE, with ", Listed(formats, "or"));
    if (std::ranges::count(outputs, file, &Output::file) != 0)
      return Invalid("--output ", option, ": another report goes to that file");
    outputs.push_back({format, file});
  }
  return outputs;
}

ExitStatus Run(const CheckCommand& command) {
  std::vector<std::string_view> formats;
  for (const Format* format : AllFormats()) formats.push_back(format->name);
  const auto outputs = ParseOutputs(command.outputs, formats);
  if (!outputs.ok()) return Fail(outputs.status());
  CheckRequest request = command.request;
  for (const Output& output : *outputs) request.outputs.push_back(output.file);
  auto run = EngineFor(command).Check(request);
  if (!run.ok()) return Fail(run.status());

  for (const Output& output : *outputs) {
    // A file has no screen to fit.
    const absl::Status written = WriteAtomically(output.file, [&](std::ostream& out) {
      FindFormat(output.format)->write(*run, {.verbose = true}, out);
    });
    if (!written.ok()) run->failures.emplace_back(written.message());
  }
  WriteOptions options = {
      .color = WantsColor(command.color), .verbose = command.verbose, .cause = command.cause};
  options.width = TerminalWidth();
  const ExitStatus printed = Print([&](std::ostream& out, std::ostream& aside) {
    FindFormat(command.format)->write(*run, options, out);
    // The other formats have no place for these.
    if (command.format != "text" && command.format != "json") aside << UncheckedText(*run);
  });
  return Conclude(
      printed, *run,
      run->configuration && std::ranges::any_of(run->configuration->findings, &Finding::is_error));
}

ExitStatus Run(const NeedsCommand& command) {
  if ((command.format == "mlir" || command.format == "concise") &&
      (command.request.why || command.request.per_op))
    return Fail(absl::StrCat("--format ", command.format, " has no place for --why or --per-op"));
  if (!command.request.why) PreferSmallPages();
  const auto run = EngineFor(command).Needs(command.request);
  if (!run.ok()) return Fail(run.status());
  return Conclude(Print([&](std::ostream& out, std::ostream& aside) {
                    WriteNeeds(*run, command.format, out, aside);
                  }),
                  *run);
}

ExitStatus Run(const EnableCommand& command) {
  const auto run = EngineFor(command).Enable(command.request);
  if (!run.ok()) return Fail(run.status());
  return Conclude(Print([&](std::ostream& out, std::ostream& aside) {
                    WriteEnable(*run, command.format, out, aside);
                  }),
                  *run, run->HasConflicts());
}

ExitStatus Run(const LockCommand& command) {
  const auto run = EngineFor(command).Lock(command.request);
  if (!run.ok()) return Fail(run.status());
  return Conclude(Print([&](std::ostream& out, std::ostream& /*aside*/) { WriteLock(*run, out); }),
                  *run);
}

ExitStatus Run(const FixCommand& command) {
  const FixRequest& request = command.request;
  if (!request.output && !request.in_place && !command.dry_run)
    return Fail("fix needs one of -o, --in-place and --dry-run; see --help");
  const auto run = EngineFor(command).Fix(request);
  if (!run.ok()) return Fail(run.status());
  const bool module_is_on_output = request.output && IsStandardOutput(*request.output);
  return Conclude(Print([&](std::ostream& out, std::ostream& aside) {
                    (command.format == "json" ? WriteFixJson : WriteFix)(
                        *run, module_is_on_output ? aside : out);
                  }),
                  *run);
}

ExitStatus Run(const LspCommand& command) {
  RunnerOptions options = EngineFor(command).options;
  options.show_progress = nullptr;
  // The server has a thread that is always reading, so it must not fork.
  options.workers = MakeWorkerPool(WorkerStart::kSpawn);
  const bool was_shut_down = lsp::Serve({options, command.run_compilers}, std::cin, std::cout);
  return was_shut_down ? ExitStatus::kClean : ExitStatus::kFindings;
}

}  // namespace spvfit
