#include "tools/cli/check_command.h"

#include <algorithm>

#include "profiles/load/load.h"
#include "spvfit/config/lock_file.h"
#include "spvfit/git/staged_inputs.h"
#include "spvfit/report/wording.h"
#include "support/files/paths.h"
#include "support/files/recording_file_system.h"
#include "support/os/files.h"
#include "tools/cli/reports.h"

namespace spvfit {
namespace {

absl::StatusOr<std::vector<Target>> LoadTargets(std::span<const std::string> references,
                                                const std::string& directory,
                                                const FileSystem& files) {
  std::vector<Target> targets;
  for (const std::string& reference : references) {
    auto profile = LoadProfile(reference, directory, std::nullopt, files);
    if (!profile.ok()) return profile.status();
    // Verdicts are reported by name.
    const auto namesake = std::ranges::find(targets, profile->name, &Target::name);
    if (namesake == targets.end()) {
      targets.emplace_back(std::move(*profile));
    } else if (namesake->profile() != *profile) {
      return Invalid("two different profiles are named '", profile->name, "'; give ", reference,
                     " a `name` of its own");
    }
  }
  return targets;
}

// Empty if the run has no lock file.
absl::StatusOr<std::optional<Lock>> LoadLock(const std::optional<std::string>& file,
                                             const FileSystem& files) {
  if (!file) return std::optional<Lock>();
  const auto text = files.Read(*file, kMaxLockBytes);
  if (!text.ok()) return Invalid(text.status().message(), "; `spvfit lock` makes it");
  auto lock = ParseLock(*text, *file);
  if (!lock.ok()) return lock.status();
  return std::optional(std::move(*lock));
}

// Only a run over all that the configuration covers can tell that a part of it matches nothing.
bool CoversConfiguration(const CheckCommand& command, const Config& config) {
  const auto normal = [](const std::vector<std::string>& paths) {
    std::set<std::string> set;
    for (const std::string& path : paths) set.insert(PathFrom("", path + "/."));
    return set;
  };
  const ModuleOptions& options = command.modules;
  return !command.staged && !config.paths.empty() &&
         (options.paths.empty() || normal(options.paths) == normal(config.paths)) &&
         command.profiles.empty() && options.specs.empty() && !options.entry_point;
}

void AddStaleConfiguration(const Config& config, const Policy& policy, const Reports& reports,
                           RunResult& result) {
  std::set<size_t> waivers;
  for (const Outcome& outcome : result.outcomes)
    waivers.insert(outcome.matched_waivers.begin(), outcome.matched_waivers.end());
  Findings findings = FindStale(config, waivers, result.matched_specs);
  policy.Grade(findings);
  policy.DropIgnored(findings);
  if (findings.empty()) return;
  result.outcomes.push_back({.path = config.file, .is_module = false, .origin = {config.file}});
  reports.Record({std::move(findings)}, result.outcomes.back());
}

ExitStatus CheckFiles(CheckCommand command, const GitFileSystem* git) {
  const RecordingFileSystem settings(git != nullptr ? *git : Disk());
  command.modules.files = &settings;
  const auto config = LoadConfig(command.modules);
  if (!config.ok()) return Fail(config.status());
  const auto targets = command.profiles.empty()
                           ? LoadTargets(config->profiles, config->directory(), settings)
                           : LoadTargets(command.profiles, "", settings);
  if (!targets.ok()) return Fail(targets.status());
  const auto policy = Policy::Make(*config, command.selection);
  if (!policy.ok()) return Fail(policy.status());
  const auto reports = Reports::Plan(command, *targets);
  if (!reports.ok()) return Fail(reports.status());
  const std::optional<std::string> lock_file =
      command.lock_file ? command.lock_file : config->lock_file;
  const auto lock = LoadLock(lock_file, settings);
  if (!lock.ok()) return Fail(lock.status());
  command.modules.files = git != nullptr ? git : &Disk();
  if (git != nullptr) {
    const bool typed = !command.modules.paths.empty();
    const bool changed = std::ranges::any_of(
        settings.paths(), [&](const std::string& path) { return git->IsChanged(path); });
    auto staged = FindStagedInputs(*git, typed ? command.modules.paths : config->paths, typed,
                                   changed, command.modules.embedded);
    if (!staged.ok()) return Fail(staged.status());
    command.modules.staged = std::move(*staged);
  }

  const auto record = [&](CheckResult result, Outcome& outcome) {
    for (Finding& finding : result.findings) {
      // The lines of one module among several are counted in the whole file.
      if (finding.location.line != 0 && outcome.path != outcome.origin.file)
        finding.location.file = FileOf(outcome.origin, finding.location);
    }
    policy->Grade(result.findings);
    outcome.matched_waivers = policy->Waive(outcome.origin.file, *targets, result.findings);
    policy->DropIgnored(result.findings);
    reports->Record(result, outcome);
  };
  const auto check = [&](const LoadedModule& module, Outcome& outcome) {
    CheckOptions options = command.options;
    options.allow_unknown |= config->allow_unknown;
    options.named_advice = policy->named_advice();
    options.validator_crashed = module.validator_crashed;
    if (const std::optional<Lock>& entries = *lock) {
      const auto entry = entries->find(LockKey(lock_file.value_or(""), module.input.StableName()));
      options.has_lock_file = true;
      options.locked = entry != entries->end() ? &entry->second : nullptr;
    }
    record(Check(module.source, module.analysis, module.variants, *targets, options), outcome);
  };
  auto result =
      RunOnModules(command.modules, *config, {check, [&](const LoadFault& fault, Outcome& outcome) {
                                                record(Reject(fault, *targets), outcome);
                                              }});
  if (!result.ok()) return Fail(result.status());
  if (CoversConfiguration(command, *config))
    AddStaleConfiguration(*config, *policy, *reports, *result);
  return reports->Write(std::move(*result));
}

}  // namespace

ExitStatus Run(const CheckCommand& command) {
  if (!command.staged) return CheckFiles(command, nullptr);
  const auto git = GitFileSystem::Open();
  return git.ok() ? CheckFiles(command, git->get()) : Fail(git.status());
}

}  // namespace spvfit
