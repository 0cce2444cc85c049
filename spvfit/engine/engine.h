// Carries out a run: every front end makes a request, and gets a value back. Nothing here prints.
// Each call may be made from any thread, unless it isolates its jobs.

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "spvfit/config/policy.h"
#include "spvfit/jobs/runner.h"
#include "spvfit/results/results.h"

namespace spvfit {

// Which modules a run is about, and how they are read.
struct Selection {
  // The configuration's, if there are none.
  std::vector<std::string> paths;
  bool embedded = false;
  // Those that the next commit affects, as git has staged them.
  bool staged = false;
  // With `staged`: every module as git has it staged, whether or not it changed.
  bool whole_project = false;
  // `paths` are files that changed, as a hook lists them. A source that includes one counts too.
  bool changed = false;

  // Each "A,B[,C]", whose files are inputs too.
  std::vector<std::string> pipelines;
  std::vector<std::string> links;

  // For every source. Each of `defines` is "NAME[=VALUE]".
  std::vector<std::string> include_directories;
  std::vector<std::string> defines;
  // Lets the configuration's commands run.
  bool run_compilers = false;

  std::optional<std::string> config_file;
  // Look for no configuration.
  bool isolated = false;

  // Each "NAME_OR_ID=VALUE[,VALUE...]".
  std::vector<std::string> specs;
  std::optional<std::string> entry_point;
  std::optional<std::string> spirv_version;
  // The subgroup size that the application will require.
  std::optional<uint32_t> subgroup_size;
  bool full_subgroups = false;
  // An unknown verdict is then a warning.
  bool allow_unknown = false;

  bool names_groups() const { return !pipelines.empty() || !links.empty(); }
};

struct CheckRequest {
  Selection selection;
  // Built-in names or files; the configuration's, if there are none and no `targets`.
  std::vector<std::string> profiles;
  // Profiles that the caller has loaded.
  std::vector<Target> targets;
  RuleSelection rules;
  bool advice = false;
  std::optional<std::string> lock_file;
  // The files that the caller will write reports to. The run fails if any would replace another,
  // or a file that the run reads.
  std::vector<std::string> outputs;
};

struct NeedsRequest {
  Selection selection;
  bool per_op = false;
  std::optional<std::string> why;
};

struct EnableRequest {
  Selection selection;
  // "1.N".
  std::string api;
};

// The profiles only name the API that a module must be valid for.
struct LockRequest {
  Selection selection;
  std::vector<std::string> profiles;
  std::optional<std::string> lock_file;
};

struct FixRequest {
  Selection selection;
  // The devices that the modules are to fit. The configuration's profiles only name the API.
  std::vector<std::string> profiles;
  // In place of `profiles`: those that the caller has loaded.
  std::vector<Target> targets;
  // "1.N" or "needed".
  std::optional<std::string> to_version;
  // A file, "-" or a directory. With neither this nor `in_place`, nothing is written.
  std::optional<std::string> output;
  bool in_place = false;
  // In place of writing: give the modules back, changed or not.
  bool returns_modules = false;
};

// In reach.h and results/reach.h.
struct ReachRequest;
struct ReachRun;

struct Engine {
  const FileSystem& files = Disk();
  RunnerOptions options;

  absl::StatusOr<CheckRun> Check(const CheckRequest& request) const;
  absl::StatusOr<NeedsRun> Needs(const NeedsRequest& request) const;
  absl::StatusOr<EnableRun> Enable(const EnableRequest& request) const;
  absl::StatusOr<ReachRun> Reach(const ReachRequest& request) const;
  // These two write files.
  absl::StatusOr<LockRun> Lock(const LockRequest& request) const;
  absl::StatusOr<FixRun> Fix(const FixRequest& request) const;
};

}  // namespace spvfit
