#include <algorithm>

#include "rules/views/lock/lock.h"
#include "spvfit/engine/engine.h"
#include "spvfit/engine/fix_advice.h"
#include "spvfit/engine/module_run.h"
#include "spvfit/engine/unmatched.h"
#include "spvfit/sources/recipe.h"
#include "support/files/paths.h"
#include "support/text/errors.h"

namespace spvfit {
namespace {

ExtractOptions PartsFor(const Project& project, std::span<const Target> targets,
                        bool has_lock_file) {
  if (has_lock_file || IsForVulkan(targets)) return {};
  const bool has_values = !project.selection().specs.empty() || !project.config().specs.empty() ||
                          !project.config().variants.empty();
  return {.validation = ExtractOptions::Validation::kUniversal,
          .measures = !targets.empty() || has_values ? ExtractOptions::Measures::kAmounts
                                                     : ExtractOptions::Measures::kNone};
}

// Format 1 is older than the checking of sources. A later file has an entry of its own format.
bool PredatesSources(const Lock& lock) {
  return !lock.empty() &&
         std::ranges::all_of(lock, [](const auto& it) { return it.second.format == 1; });
}

class Checker {
 public:
  Checker(const CheckRequest& request, const Project& project, const RunnerOptions& options)
      : request_(request), project_(project), modules_(project, options, run_) {}

  absl::StatusOr<CheckRun> Run() && {
    SPVFIT_RETURN_IF_ERROR(LoadSettings());
    SPVFIT_RETURN_IF_ERROR(modules_.FindModules());
    SPVFIT_RETURN_IF_ERROR(project_.CheckOutputs(request_.outputs, modules_.found()));

    for (const ModuleInput& module : modules_.modules())
      locked_as_binary_.push_back(lock_file_ && IsLockedAsBinary(module));
    matched_waivers_.resize(run_.modules.size());
    const ExtractOptions parts = PartsFor(project_, run_.targets, lock_file_.has_value());
    SPVFIT_RETURN_IF_ERROR(modules_.Extract(
        parts, {[&](size_t index, const auto& needs) { return Judge(index, *needs); },
                [&](size_t index, Finding finding) {
                  return Reject(std::move(finding), run_.targets, OptionsFor(index));
                }}));
    SPVFIT_RETURN_IF_ERROR(fix_advisor_.TryFixes(parts));
    SPVFIT_RETURN_IF_ERROR(modules_.Describe());
    CheckConfiguration();
    return std::move(run_);
  }

 private:
  absl::Status LoadSettings() {
    run_.targets = request_.targets;
    if (run_.targets.empty()) {
      SPVFIT_ASSIGN_OR_RETURN(run_.targets, project_.LoadTargets(request_.profiles));
    }
    modules_.SetTargets(run_.targets);
    SPVFIT_ASSIGN_OR_RETURN(policy_, Policy::Make(project_.config(), request_.rules));
    lock_file_ = request_.lock_file ? request_.lock_file : project_.config().lock_file;
    if (lock_file_) {
      SPVFIT_ASSIGN_OR_RETURN(lock_, project_.LoadLock(*lock_file_));
      lock_predates_sources_ = PredatesSources(lock_);
    }
    return absl::OkStatus();
  }

  CheckOptions OptionsFor(size_t index) {
    // A waiver comes after the grade, and matches even for a rule that is off, or it would look
    // stale.
    const auto policy = [this, index](Finding& finding) {
      if (finding.rule == &rules::kNotLocked && lock_predates_sources_ &&
          modules_.modules()[index].compilation)
        finding.severity = Severity::kWarning;
      const bool is_reported = policy_->Grade(finding);
      policy_->Waive(modules_.modules()[index].Names(), run_.targets, finding,
                     matched_waivers_[index]);
      return is_reported;
    };
    return {.allow_unknown = project_.allows_unknown(),
            .advice = request_.advice,
            .named_advice = policy_->named_advice(),
            .policy = policy};
  }

  // `spvfit lock` passes over such a source, and records the binary that ships in its place. The
  // binary's entry is no measure of the source, as the build may optimise or choose another target.
  bool IsLockedAsBinary(const ModuleInput& module) const {
    const Config& config = project_.config();
    if (!module.compilation ||
        RecipeFor(config.sources, PathFrom(config.directory(), module.file.path)))
      return false;
    return std::ranges::any_of(BinariesOf(module.file.path), [&](const std::string& binary) {
      return lock_.contains(LockKey(*lock_file_, binary)) &&
             !config.Matches(config.exclude, {&binary, 1}) && project_.files().Stat(binary).ok();
    });
  }

  CheckResult Judge(size_t index, const ModuleNeeds& needs) {
    CheckOptions options = OptionsFor(index);
    LockEntry current;
    if (lock_file_) {
      current = LockEntryOf(needs);
      const ModuleInput& module = modules_.modules()[index];
      auto locked = lock_.find(LockKey(*lock_file_, module.StableName()));
      if (locked == lock_.end()) locked = lock_.find(LockKey(*lock_file_, module.NameByOrdinal()));
      if (locked != lock_.end() || !locked_as_binary_[index]) options.current = &current;
      options.locked = locked != lock_.end() ? &locked->second : nullptr;
    }
    CheckResult result = Check(needs, run_.targets, options);
    fix_advisor_.Review(index, needs, result);
    return result;
  }

  void CheckConfiguration() {
    Findings findings = FindUnmatchedValues(project_, modules_);
    // Other profiles, values or entry points than the configured ones give other findings.
    const Selection& selection = request_.selection;
    const std::vector<std::string>& select = request_.rules.select;
    const bool is_selected =
        select.empty() || std::ranges::count(select, rules::kStaleConfiguration.name) != 0;
    if (is_selected && request_.profiles.empty() && selection.specs.empty() &&
        !selection.entry_point) {
      std::set<size_t> matched;
      for (std::set<size_t>& of_module : matched_waivers_) matched.merge(of_module);
      std::ranges::move(FindStaleWaivers(project_, matched), std::back_inserter(findings));
    }
    ModuleResult result;
    result.path = result.origin.file = project_.config().file;
    for (Finding& finding : findings) {
      if (policy_->Grade(finding)) result.findings.push_back(std::move(finding));
    }
    if (!result.findings.empty()) run_.configuration = std::move(result);
  }

  const CheckRequest& request_;
  const Project& project_;
  CheckRun run_;
  ModuleRun modules_;
  FixAdvisor fix_advisor_{request_, modules_, run_};
  std::optional<Policy> policy_;
  std::optional<std::string> lock_file_;
  Lock lock_;
  bool lock_predates_sources_ = false;
  // By module.
  std::vector<bool> locked_as_binary_;
  // By module, so that no two threads share one.
  std::vector<std::set<size_t>> matched_waivers_;
};

}  // namespace

absl::StatusOr<CheckRun> Engine::Check(const CheckRequest& request) const {
  SPVFIT_ASSIGN_OR_RETURN(const auto project, Project::Open(files, request.selection));
  return Checker(request, *project, options).Run();
}

}  // namespace spvfit
