// What the commands that read modules share: finding, reading and analysing them on every core.
#pragma once

#include <functional>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/extract/source.h"
#include "rules/extract/specialization.h"
#include "rules/solve/analysis.h"
#include "spvfit/config/config.h"
#include "spvfit/report/outcome.h"
#include "support/text/errors.h"
#include "tools/cli/inputs.h"

namespace spvfit {

struct ModuleOptions {
  // The configuration's, if there are none.
  std::vector<std::string> paths;
  std::vector<std::string> specs;
  std::optional<std::string> entry_point;
  std::optional<std::string> spirv_version;
  size_t jobs = 0;
  bool embedded = false;
  std::optional<std::string> config_file;
  // Look for no configuration.
  bool isolated = false;
  const FileSystem* files = &Disk();
  // If set, these stand for `paths`.
  std::optional<std::vector<InputFile>> staged;
};

struct LoadedModule {
  const Input& input;
  std::string_view bytes;
  const Source& source;
  const Analysis& analysis;
  std::span<const Variant> variants;
  // An earlier attempt at this module died, presumably in SPIRV-Tools' validator.
  bool validator_crashed;
};

// What a command does with each input.
struct ModuleHandler {
  // These run in a worker, so only the outcome comes back.
  std::function<void(const LoadedModule&, Outcome&)> on_module;
  std::function<void(const LoadFault&, Outcome&)> on_malformed;
  // If set, it may refuse the whole run before any input is read.
  std::function<absl::Status(std::span<const Input>)> vet;
};

struct RunResult {
  // Sorted by path.
  std::vector<Outcome> outcomes;
  // What makes the run itself wrong, although there are outcomes to report.
  std::vector<std::string> failures;
  // The positions of the configuration's values that some module has a constant for.
  std::set<size_t> matched_specs;
};

// An empty one if there is none.
absl::StatusOr<Config> LoadConfig(const ModuleOptions& options);

absl::StatusOr<RunResult> RunOnModules(const ModuleOptions& options, const Config& config,
                                       const ModuleHandler& handler);

}  // namespace spvfit
