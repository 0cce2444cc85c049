#include "spvfit/engine/project.h"

#include <algorithm>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/str_join.h"
#include "profiles/load/load.h"
#include "spvfit/git/staged_inputs.h"
#include "support/files/paths.h"
#include "support/os/files.h"
#include "support/text/errors.h"

namespace spvfit {

absl::StatusOr<std::unique_ptr<Project>> Project::Open(const FileSystem& files,
                                                       const Selection& selection) {
  std::unique_ptr<GitFileSystem> git;
  if (selection.staged) {
    SPVFIT_ASSIGN_OR_RETURN(git, GitFileSystem::Open());
  }
  auto project = std::make_unique<Project>(files, std::move(git), selection);
  const std::optional<std::string> file = selection.config_file || selection.isolated
                                              ? selection.config_file
                                              : FindConfig(project->settings_);
  if (file) {
    SPVFIT_ASSIGN_OR_RETURN(const std::string text,
                            project->settings_.Read(*file, kMaxConfigBytes));
    SPVFIT_ASSIGN_OR_RETURN(project->config_, ParseConfig(text, *file));
  }
  return project;
}

absl::StatusOr<std::vector<Target>> Project::LoadTargets(
    std::span<const std::string> profiles) const {
  const std::string directory = profiles.empty() ? config_.directory().string() : "";
  std::vector<Target> targets;
  // Verdicts are reported by name.
  absl::flat_hash_map<std::string, size_t> by_name;
  for (const std::string& reference : profiles.empty() ? config_.profiles : profiles) {
    SPVFIT_ASSIGN_OR_RETURN(Profile profile,
                            LoadProfile(reference, directory, std::nullopt, settings_));
    const auto [namesake, is_new] = by_name.try_emplace(profile.name, targets.size());
    if (is_new) {
      targets.emplace_back(std::move(profile));
    } else if (targets[namesake->second].profile() != profile) {
      return Invalid("two different profiles are named '", profile.name, "'; give ", reference,
                     " a `name` of its own");
    }
  }
  return targets;
}

absl::StatusOr<Lock> Project::LoadLock(const std::string& file) const {
  const auto text = settings_.Read(file, kMaxLockBytes);
  if (absl::IsNotFound(text.status()))
    return Invalid(text.status().message(), "; `spvfit lock` makes it");
  SPVFIT_RETURN_IF_ERROR(text.status());
  return ParseLock(*text, file);
}

absl::StatusOr<std::vector<InputFile>> Project::FindFiles() const {
  const bool typed = !selection_.paths.empty();
  const std::vector<std::string>& paths = typed ? selection_.paths : config_.paths;
  if (git_ != nullptr) {
    const bool settings_changed = std::ranges::any_of(
        settings_.paths(), [&](const std::string& path) { return git_->IsChanged(path); });
    return FindStagedInputs(*git_, paths, typed, settings_changed, selection_.embedded);
  }
  if (paths.empty()) return Invalid("name a file or a directory, or list `paths` in ", kConfigName);
  return FindInputs(files_, paths, selection_.embedded);
}

absl::StatusOr<std::vector<ModuleInput>> Project::FindModules(size_t jobs) const {
  if (const std::optional<InputFile>& file = selection_.in_memory)
    return std::vector<ModuleInput>{
        {.file = *file, .size = file->piped->size(), .digest = DigestOf(*file->piped)}};

  SPVFIT_ASSIGN_OR_RETURN(std::vector<InputFile> inputs, FindFiles());
  if (!config_.exclude.empty()) {
    std::erase_if(inputs, [&](const InputFile& input) {
      return MatchesAny(config_.exclude, PathFrom(config_.directory(), input.path));
    });
    // A hook may be handed only excluded files; a project that excludes all its own is mistaken.
    if (inputs.empty() && selection_.paths.empty() && !selection_.staged)
      return Invalid(config_.file, " excludes every module");
  }
  std::vector<ModuleInput> modules = spvfit::FindModules(files_, inputs, selection_.embedded, jobs);
  if (modules.empty() && !inputs.empty() && !selection_.staged)
    return Invalid("no SPIR-V module in ", absl::StrJoin(selection_.paths, ", "));
  return modules;
}

absl::Status Project::CheckOutputs(std::span<const std::string> outputs,
                                   std::span<const ModuleInput> modules) const {
  if (outputs.empty()) return absl::OkStatus();
  absl::flat_hash_map<std::string, std::string> uses;
  const auto use = [&](const std::string& path, std::string what) {
    const absl::StatusOr<std::string> real = RealPath(path);
    return uses.try_emplace(real.ok() ? *real : path, std::move(what));
  };
  for (const std::string& path : settings_.paths()) {
    if (StatFile(path).ok()) use(path, absl::StrCat(path, ", which this run reads"));
  }
  for (const ModuleInput& module : modules) {
    if (!module.file.piped) use(module.file.path, absl::StrCat("the input ", module.file.path));
  }
  for (const std::string& output : outputs) {
    // A pipe or a device is written to, and not replaced.
    const absl::StatusOr<FileInfo> info = StatFile(output);
    if (output == "-" || (info.ok() && info->kind == FileInfo::kStream)) continue;
    if (const auto [earlier, is_new] = use(output, "another output"); !is_new)
      return Invalid("writing ", output, " would replace ", earlier->second);
  }
  return absl::OkStatus();
}

}  // namespace spvfit
