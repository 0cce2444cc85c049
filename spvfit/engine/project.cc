#include "spvfit/engine/project.h"

#include <algorithm>
#include <iterator>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"
#include "absl/strings/str_join.h"
#include "spvfit/engine/includers.h"
#include "spvfit/engine/named_modules.h"
#include "spvfit/engine/targets.h"
#include "spvfit/git/staged_inputs.h"
#include "support/files/paths.h"
#include "support/text/errors.h"

namespace spvfit {

absl::StatusOr<std::unique_ptr<Project>> Project::Open(const FileSystem& files,
                                                       const Selection& selection) {
  std::unique_ptr<GitFileSystem> git;
  if (selection.staged) {
    SPVFIT_ASSIGN_OR_RETURN(git, GitFileSystem::Open());
  }
  auto project = std::make_unique<Project>(files, std::move(git), selection);
  std::optional<std::string> file = selection.config_file;
  if (!file && !selection.isolated) {
    SPVFIT_ASSIGN_OR_RETURN(file, FindConfig(project->settings_));
  }
  if (file) {
    SPVFIT_ASSIGN_OR_RETURN(const std::string text,
                            project->settings_.Read(*file, kMaxConfigBytes));
    SPVFIT_ASSIGN_OR_RETURN(project->config_, ParseConfig(text, *file));
  }
  return project;
}

absl::StatusOr<std::vector<Target>> Project::LoadTargets(
    std::span<const std::string> profiles) const {
  const std::string directory = profiles.empty() ? config_.directory() : "";
  return LoadNamedTargets(profiles.empty() ? config_.profiles : profiles, directory, settings_);
}

absl::StatusOr<Lock> Project::LoadLock(const std::string& file) const {
  const auto text = settings_.Read(file, kMaxLockBytes);
  if (absl::IsNotFound(text.status()))
    return Invalid(text.status().message(), "; `spvfit lock` makes it");
  SPVFIT_RETURN_IF_ERROR(text.status());
  return ParseLock(*text, file);
}

bool Project::AffectsEveryModule() const {
  if (selection_.whole_project) return git_ != nullptr;
  return git_ != nullptr && std::ranges::any_of(settings_.paths(), [&](const std::string& path) {
           return git_->IsChanged(path);
         });
}

absl::StatusOr<Inputs> Project::FindFiles(std::span<const std::string> paths,
                                          const WantedFiles& wanted) const {
  const bool typed = !selection_.paths.empty();
  if (git_ != nullptr) return FindStagedInputs(*git_, paths, typed, AffectsEveryModule(), wanted);
  if (paths.empty()) return Invalid("name a file or a directory, or list `paths` in ", kConfigName);
  return FindInputs(files_, paths, wanted);
}

bool Project::IsWhole() const {
  return selection_.paths.empty() && !selection_.names_groups() && !selection_.changed &&
         (git_ == nullptr || AffectsEveryModule());
}

absl::StatusOr<Recipe> Project::TypedRecipe() const {
  Recipe recipe = {selection_.include_directories};
  for (const std::string& text : selection_.defines) {
    SPVFIT_ASSIGN_OR_RETURN(Define define, ParseDefine(text));
    recipe.Add({.defines = {std::move(define)}});
  }
  return recipe;
}

absl::StatusOr<SourceSearch> Project::PlanSources(const WantedFiles& wanted, Inputs& inputs) const {
  SPVFIT_ASSIGN_OR_RETURN(Recipe typed, TypedRecipe());
  SourceSearch search = {files_, config_, wanted, std::move(typed), inputs.paths};
  if (selection_.changed) {
    SPVFIT_ASSIGN_OR_RETURN(search.is_changed,
                            AddPossibleIncluders(files_, config_.paths, wanted, inputs));
  }
  if (git_ != nullptr)
    search.is_changed = [&](const std::string& path) { return git_->IsChanged(path); };
  search.affects_all = AffectsEveryModule();
  return search;
}

absl::Status Project::CheckIdlePaths(std::span<const IdlePath> idle, bool has_modules) const {
  if (selection_.staged) return absl::OkStatus();
  const bool typed = !selection_.paths.empty();
  for (const IdlePath& path : idle) {
    if (!typed && !path.is_excluded()) return Invalid(config_.file, ": paths: ", path.message);
  }
  // A hook may be handed only excluded files.
  const auto is_harmless = [&](const IdlePath& it) {
    return typed && it.cause == IdlePath::kExcludedFile;
  };
  if (has_modules || std::ranges::all_of(idle, is_harmless)) return absl::OkStatus();
  return Invalid(
      absl::StrJoin(idle, "; ", [](std::string* out, const IdlePath& it) { *out += it.message; }));
}

Found Project::FilesOf(const Inputs& inputs, const WantedFiles& wanted) const {
  Found found;
  for (const std::string& argument : selection_.paths.empty() ? config_.paths : selection_.paths) {
    if (const auto list = ListNamedBy(files_, argument); list && *list != "-")
      found.other_files.push_back(*list);
  }
  const absl::flat_hash_set<std::string_view> named(inputs.paths.begin(), inputs.paths.end());
  for (const InputFile& file : inputs.files) {
    if (file.piped) continue;
    // --embedded looks into any file, even the last run's report, which may be replaced.
    if (wanted.IsSource(file.path)) {
      found.sources.push_back(file.path);
    } else if (HasModuleSuffix(file.path) || named.contains(file.path)) {
      found.other_files.push_back(file.path);
    }
  }
  return found;
}

absl::StatusOr<Found> Project::FindModules(size_t jobs, RunResult& result) const {
  // The groups then name all the files.
  if (selection_.paths.empty() &&
      (selection_.names_groups() ||
       (git_ == nullptr && config_.paths.empty() && !config_.grouping.empty())))
    return Found();

  const WantedFiles wanted = {selection_.embedded, SourceSuffixes(config_.sources)};
  const NamedModules named(files_, selection_.paths.empty() ? config_.paths : selection_.paths,
                           wanted);
  SPVFIT_ASSIGN_OR_RETURN(Inputs inputs, FindFiles(named.paths(), wanted));
  SPVFIT_ASSIGN_OR_RETURN(const SourceSearch search, PlanSources(wanted, inputs));
  Found found = FilesOf(inputs, wanted);
  found.chosen_within = named.ChosenWithin();
  FilesLeft left;
  for (const InputFile& input : inputs.files) left.found.push_back(input.path);
  std::erase_if(inputs.files, [&](const InputFile& input) {
    return config_.Matches(config_.exclude, {&input.path, 1});
  });
  for (const InputFile& input : inputs.files) left.not_excluded.push_back(input.path);
  SPVFIT_ASSIGN_OR_RETURN(TakenSources sources,
                          TakeSources(search, inputs.files, result.unchecked));
  std::ranges::move(sources.includes, std::back_inserter(found.other_files));
  const auto is_container = [&](const InputFile& it) {
    return selection_.embedded || named.LooksInside(it.path);
  };
  std::vector<ModuleInput> modules = spvfit::FindModules(files_, inputs.files, is_container, jobs);
  if (!sources.modules.empty()) {
    std::ranges::move(sources.modules, std::back_inserter(modules));
    std::ranges::stable_sort(
        modules, {}, [](const ModuleInput& it) -> const std::string& { return it.file.path; });
  }
  for (const ModuleInput& it : modules) {
    if (!it.file.piped && !it.compilation && !HasModuleSuffix(it.file.path))
      found.other_files.push_back(it.file.path);
  }
  if (!selection_.staged) SPVFIT_RETURN_IF_ERROR(named.Check(modules));
  std::erase_if(modules, [&](const ModuleInput& it) {
    return !named.Selects(it) ||
           (it.Name() != it.file.path && config_.Matches(config_.exclude, it.Names()));
  });
  for (const ModuleInput& module : modules) left.with_modules.push_back(module.file.path);
  // A change may well touch no source.
  if (search.is_changed) {
    std::ranges::copy_if(left.not_excluded, std::back_inserter(left.with_modules),
                         [&](const std::string& it) { return wanted.IsSource(it); });
  }

  const std::vector<IdlePath> idle = FindIdlePaths(inputs.paths, std::move(left), config_.file);
  SPVFIT_RETURN_IF_ERROR(CheckIdlePaths(idle, !modules.empty()));
  result.notices = std::move(inputs.notices);
  for (const IdlePath& path : idle) result.notices.push_back(path.message);
  found.modules = std::move(modules);
  return found;
}

}  // namespace spvfit
