#pragma once

#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "spvfit/engine/engine.h"
#include "spvfit/engine/source_modules.h"
#include "spvfit/git/git_file_system.h"
#include "spvfit/groups/grouping.h"
#include "spvfit/inputs/idle_paths.h"
#include "spvfit/inputs/inputs.h"
#include "spvfit/lock/lock_file.h"
#include "support/files/recording_file_system.h"

namespace spvfit {

// What the search for a run's modules came upon.
struct Found {
  // Less those that the configuration excludes. Sources are still to be compiled.
  std::vector<ModuleInput> modules;
  // These two also have the files that are excluded or passed over.
  std::vector<std::string> sources;
  // Files of modules, includes and lists of paths.
  std::vector<std::string> other_files;
  // The files of which only the modules that were named are taken.
  std::set<std::string> chosen_within;
  Grouping grouping;
  // By module: whether it is read only because it goes together with one that was asked for. Empty
  // if nothing is grouped.
  std::vector<bool> is_companion;

  bool IsCompanion(size_t module) const { return !is_companion.empty() && is_companion[module]; }
};

// The files of a run: its settings, and then its modules. The settings must be loaded first, since
// a staged change to any of them affects every module.
class Project {
 public:
  // Reads the configuration.
  static absl::StatusOr<std::unique_ptr<Project>> Open(const FileSystem& files,
                                                       const Selection& selection);

  const Selection& selection() const { return selection_; }
  // Empty if there is no configuration.
  const Config& config() const { return config_; }
  // Where modules are read from.
  const FileSystem& files() const { return files_; }
  bool allows_unknown() const { return selection_.allow_unknown || config_.allow_unknown; }

  // The configuration's, if `profiles` is empty.
  absl::StatusOr<std::vector<Target>> LoadTargets(std::span<const std::string> profiles) const;
  absl::StatusOr<Lock> LoadLock(const std::string& file) const;

  // `result` is told what is passed over.
  absl::StatusOr<Found> FindModules(size_t jobs, RunResult& result) const;

  // The configuration, the profiles and the lock file, as far as they have been loaded.
  const RecordingFileSystem& settings() const { return settings_; }
  // What the command line adds to every recipe.
  absl::StatusOr<Recipe> TypedRecipe() const;
  // Whether the run is about all that the configuration names.
  bool IsWhole() const;
  bool IsStagedChange(const std::string& path) const {
    return git_ != nullptr && git_->IsChanged(path);
  }

  Project(const FileSystem& files, std::unique_ptr<GitFileSystem> git, const Selection& selection)
      : git_(std::move(git)),
        files_(git_ ? *git_ : files),
        settings_(files_),
        selection_(selection) {}

 private:
  bool AffectsEveryModule() const;
  absl::StatusOr<Inputs> FindFiles(std::span<const std::string> paths,
                                   const WantedFiles& wanted) const;
  // The lists that the arguments name, and the inputs, as `Found` has them.
  Found FilesOf(const Inputs& inputs, const WantedFiles& wanted) const;
  // How the sources are to be chosen and compiled. This may add to the inputs.
  absl::StatusOr<SourceSearch> PlanSources(const WantedFiles& wanted, Inputs& inputs) const;
  // Fails if paths that give no module make the run a mistake, and not merely smaller.
  absl::Status CheckIdlePaths(std::span<const IdlePath> idle, bool has_modules) const;

  // Null unless the selection is of staged files.
  std::unique_ptr<GitFileSystem> git_;
  const FileSystem& files_;
  RecordingFileSystem settings_;
  const Selection& selection_;
  Config config_;
};

}  // namespace spvfit
