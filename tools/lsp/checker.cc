#include "tools/lsp/checker.h"

#include <exception>
#include <utility>

#include "profiles/load/load.h"
#include "spvfit/engine/engine.h"
#include "tools/lsp/roots.h"

namespace spvfit::lsp {
namespace {

bool IsSaved(const std::string& config_file, const FileSystem& files) {
  return files.Read(config_file, kMaxConfigBytes) == Disk().Read(config_file, kMaxConfigBytes);
}

absl::StatusOr<CheckRun> Run(const Checker& checker, const std::string& path,
                             const FileSystem& files) {
  SPVFIT_ASSIGN_OR_RETURN(const Config config, ConfigFor(path, files));
  if (IsConfiguration(path)) {
    for (const std::string& profile : config.profiles)
      SPVFIT_RETURN_IF_ERROR(
          LoadProfile(profile, config.directory(), std::nullopt, files).status());
    return CheckRun();
  }
  Selection selection = {.paths = {path}, .isolated = config.file.empty()};
  if (!config.file.empty()) {
    selection.config_file = config.file;
    // A command that is still being typed must not run.
    selection.run_compilers = checker.run_compilers && IsSaved(config.file, files);
  }
  return Engine{files, checker.options}.Check({.selection = std::move(selection)});
}

}  // namespace

Checked Checker::Check(const std::string& path, const FileSystem& files) const {
  Checked checked;
  try {
    // A project's own compiler reads the disk.
    checked.is_of_disk =
        run_compilers && HasCommand(ConfigFor(path, Disk()).value_or(Config()), path);
    const TracedFileSystem traced(checked.is_of_disk ? Disk() : files, checked.footprint);
    const absl::StatusOr<CheckRun> run = Run(*this, path, traced);
    checked.diagnostics = run.ok() ? DiagnosticsOf(*run, path, traced)
                                   : FailureOf(run.status().message(), path, traced);
  } catch (const std::exception& error) {
    checked.diagnostics = FailureOf(error.what(), path, files);
  }
  return checked;
}

}  // namespace spvfit::lsp
