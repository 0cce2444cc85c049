#include "rules/views/lock/lock.h"

#include <algorithm>
#include <set>

#include "absl/strings/match.h"
#include "spvfit/engine/engine.h"
#include "spvfit/engine/group_run.h"
#include "spvfit/engine/module_run.h"
#include "spvfit/engine/outputs.h"
#include "spvfit/engine/unmatched.h"
#include "support/files/paths.h"
#include "support/os/output.h"
#include "support/text/errors.h"

namespace spvfit {
namespace {

// Without any "#NAME". A file's own name may have a "#" too.
std::string_view FileOfKey(std::string_view key) {
  const std::string_view file = key.substr(0, key.rfind('#'));
  const std::string_view name = key.substr(file.size());
  const bool is_path = absl::StrContains(name, '/') || HasModuleSuffix(name);
  return is_path && !absl::StrContains(name, '=') ? key : file;
}

absl::StatusOr<Lock> ReadIfAny(const FileSystem& files, const std::string& file) {
  const auto text = files.Read(file, kMaxLockBytes);
  if (absl::IsNotFound(text.status()) || (text.ok() && text->empty())) return Lock();
  SPVFIT_RETURN_IF_ERROR(text.status());
  return ParseLock(*text, file);
}

// A run over some modules keeps the entries of the rest, less those whose files are gone. The
// files in `whole` lose their earlier entries, since a file may now hold fewer modules than it did.
absl::Status Record(const FileSystem& files, const std::string& file, Lock fresh,
                    const std::set<std::string, std::less<>>& whole) {
  SPVFIT_ASSIGN_OR_RETURN(const FileLock turn, FileLock::Acquire(file));
  SPVFIT_ASSIGN_OR_RETURN(Lock earlier, ReadIfAny(files, file));
  const auto exists = [&](std::string_view key) {
    return !absl::IsNotFound(files.Stat(FollowPath(DirectoryOf(file), key)).status());
  };
  std::erase_if(earlier, [&](const auto& entry) {
    const std::string_view own_file = FileOfKey(entry.first);
    return whole.contains(entry.first) ||
           (!exists(entry.first) && (whole.contains(own_file) || !exists(own_file)));
  });
  fresh.merge(earlier);
  return WriteAtomically(file, [&](std::ostream& out) { out << LockText(fresh); });
}

// Why a module's needs cannot be recorded: it is invalid, or could not be validated.
Findings Obstacles(const ModuleNeeds& needs, bool for_vulkan, bool allow_unknown) {
  Findings findings =
      RunRules({{&rules::kTrailingBytes, &rules::kInvalidModule, &rules::kUnknownInstruction}},
               needs, for_vulkan);
  if (needs.validity.Spirv(for_vulkan).version_enforced)
    std::ranges::move(RunRules({{&rules::kWrongVersion}}, needs, for_vulkan),
                      std::back_inserter(findings));
  for (Finding& finding : findings) {
    if (finding.rule == &rules::kUnknownInstruction && allow_unknown)
      finding.severity = Severity::kWarning;
  }
  AddUnmeasuredVariants(needs, allow_unknown, findings);
  return findings;
}

}  // namespace

absl::StatusOr<LockRun> Engine::Lock(const LockRequest& request) const {
  SPVFIT_ASSIGN_OR_RETURN(const auto project, Project::Open(files, request.selection));
  LockRun run;
  run.file = request.lock_file.value_or(project->config().lock_file.value_or(""));
  if (run.file.empty())
    return Invalid("name the lock file with --lock-file, or with `lock_file` in spvfit.yaml");
  // Fail on a file that is no lock file before doing the work.
  SPVFIT_RETURN_IF_ERROR(ReadIfAny(files, run.file).status());
  SPVFIT_ASSIGN_OR_RETURN(const std::vector<Target> targets,
                          project->LoadTargets(request.profiles));
  ModuleRun modules(*project, options, run);
  if (project->config().profiles.empty()) {
    modules.SetTargets(targets);
  } else {
    SPVFIT_RETURN_IF_ERROR(modules.SetConfiguredTargets());
  }
  SPVFIT_RETURN_IF_ERROR(modules.FindModules(ModuleRun::Sources::kCompile, Companions::kAdd));
  SPVFIT_RETURN_IF_ERROR(CheckOutputs(*project, {&run.file, 1}, modules.found()));

  GroupRun groups(modules, run);
  std::vector<LockEntry> entries(run.modules.size());
  const auto view = [&](size_t index, const std::shared_ptr<const ModuleNeeds>& needs) {
    entries[index] = LockEntryOf(*needs);
    if (groups.Involves(index)) groups.Keep(index, needs);
    return CheckResult{Obstacles(*needs, IsForVulkan(targets), project->allows_unknown())};
  };
  SPVFIT_RETURN_IF_ERROR(modules.Extract({}, {view}));
  groups.Combine(options.jobs);
  SPVFIT_RETURN_IF_ERROR(modules.Describe());
  AddAsFailures(*project, FindUnmatchedValues(*project, modules), run);
  if (!run.failures.empty() || run.HasErrors()) return run;

  spvfit::Lock fresh;
  std::set<std::string, std::less<>> whole;
  for (size_t i = 0; i < entries.size(); ++i) {
    // A rise in a module that was not asked for is not to be accepted unseen.
    if (modules.found().IsCompanion(i)) continue;
    const ModuleInput& module = modules.modules()[i];
    fresh[LockKey(run.file, module.StableName())] = std::move(entries[i]);
    if (!modules.found().chosen_within.contains(module.file.path))
      whole.insert(LockKey(run.file, module.file.path));
  }
  run.recorded_modules = fresh.size();
  for (size_t unit = run.modules.size(); unit < run.unit_count(); ++unit) {
    const auto key = groups.LockKeyOf(unit, run.file);
    if (key && fresh.insert_or_assign(*key, LockEntryOf(*groups.NeedsOf(unit))).second &&
        run.Unit(unit).kind == GroupKind::kPipeline)
      ++run.recorded_pipelines;
  }
  SPVFIT_RETURN_IF_ERROR(Record(files, run.file, std::move(fresh), whole));
  run.written = true;
  return run;
}

}  // namespace spvfit
