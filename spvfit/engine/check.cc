#include <algorithm>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "rules/tiers/no_alternative.h"
#include "rules/views/lock/lock.h"
#include "spvfit/engine/engine.h"
#include "spvfit/engine/fix_advice.h"
#include "spvfit/engine/group_run.h"
#include "spvfit/engine/link_verdicts.h"
#include "spvfit/engine/locked_needs.h"
#include "spvfit/engine/module_run.h"
#include "spvfit/engine/outputs.h"
#include "spvfit/engine/unmatched.h"
#include "support/os/threads.h"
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

class Checker {
 public:
  Checker(const CheckRequest& request, const Project& project, const RunnerOptions& options)
      : request_(request),
        project_(project),
        jobs_(options.jobs),
        modules_(project, options, run_) {}

  absl::StatusOr<CheckRun> Run() && {
    SPVFIT_RETURN_IF_ERROR(LoadSettings());
    SPVFIT_RETURN_IF_ERROR(modules_.FindModules(ModuleRun::Sources::kCompile, Companions::kAdd));
    SPVFIT_RETURN_IF_ERROR(CheckOutputs(project_, request_.outputs, modules_.found()));

    groups_.emplace(modules_, run_);
    has_only_pipelines_ =
        groups_->tiers().empty() &&
        std::ranges::count(modules_.found().grouping.groups, GroupKind::kLink, &Group::kind) == 0;
    for (const ModuleInput& module : modules_.modules())
      locked_as_binary_.push_back(lock_ && lock_->HasBinaryOf(module));
    matched_waivers_.resize(run_.unit_count());
    rejections_.resize(run_.modules.size());
    const ExtractOptions parts = PartsFor(project_, run_.targets, lock_.has_value());
    const auto on_module = [&](size_t index, const std::shared_ptr<const ModuleNeeds>& needs) {
      if (groups_->Involves(index)) groups_->Keep(index, needs);
      return Waits(index) ? CheckResult() : Judge(index, *needs);
    };
    const auto on_malformed = [&](size_t index, Finding finding) {
      if (!Waits(index)) return Reject(std::move(finding), run_.targets, OptionsFor(index));
      rejections_[index] = std::make_unique<Finding>(std::move(finding));
      return CheckResult();
    };
    SPVFIT_RETURN_IF_ERROR(modules_.Extract(parts, {on_module, on_malformed}));
    SPVFIT_ASSIGN_OR_RETURN(links_, LinkVerdicts::Find(modules_, *groups_, parts, run_.targets));
    JudgeTogether();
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
    if (const auto& file = request_.lock_file ? request_.lock_file : project_.config().lock_file) {
      SPVFIT_ASSIGN_OR_RETURN(lock_, LockedNeeds::Load(project_, *file));
    }
    return absl::OkStatus();
  }

  CheckOptions OptionsFor(size_t unit) {
    // A waiver comes after the grade, and matches even for a rule that is off, or it would look
    // stale.
    const auto policy = [this, unit](Finding& finding) {
      if (finding.rule == &rules::kNotLocked && lock_->is_first_format() &&
          (unit >= run_.modules.size() || modules_.modules()[unit].compilation))
        finding.severity = Severity::kWarning;
      const bool is_reported = policy_->Grade(finding);
      if (!project_.config().waivers.empty())
        policy_->Waive(groups_->NamesOf(unit), run_.targets, finding, matched_waivers_[unit]);
      return is_reported;
    };
    return {.allow_unknown = project_.allows_unknown(),
            .advice = request_.advice,
            .named_advice = policy_->named_advice(),
            .uses = uses_.empty() ? std::span<const Offer>() : uses_[unit],
            .policy = policy};
  }

  // Says whether the unit is to be compared with the lock file.
  bool FindLocked(size_t unit, CheckOptions& options) const {
    if (!lock_) return false;
    if (unit < run_.modules.size()) {
      options.locked = lock_->Find(modules_.modules()[unit]);
      return options.locked != nullptr || !locked_as_binary_[unit];
    }
    const std::optional<std::string> key = groups_->LockKeyOf(unit, lock_->file());
    if (key) options.locked = lock_->Find(*key);
    return key.has_value();
  }

  CheckResult Judge(size_t unit, const ModuleNeeds& needs) {
    CheckOptions options = OptionsFor(unit);
    LockEntry current;
    if (FindLocked(unit, options)) {
      current = LockEntryOf(needs);
      options.current = &current;
    }
    CheckResult result = Check(needs, run_.targets, options);
    if (unit < run_.modules.size()) fix_advisor_.Review(unit, needs, result);
    return result;
  }

  // Whether other modules may decide which devices use this one, or which part of it they use.
  bool Waits(size_t module) const { return groups_->Involves(module) && !has_only_pipelines_; }

  // Judges the groups, and the modules whose use on a device rests on tiers or on other modules.
  void JudgeTogether() {
    groups_->Combine(jobs_);
    const std::vector<Uses> by_target = DecideUses();
    const size_t modules = run_.modules.size();
    ParallelFor(modules, jobs_, [&](size_t i) {
      if (Waits(i)) groups_->Report(i, JudgeInvolved(i));
    });
    ParallelFor(run_.groups.size(), jobs_, [&](size_t i) {
      groups_->Report(modules + i, JudgeKept(modules + i), links_.OfMembers(i));
    });
    for (size_t target = 0; target < by_target.size(); ++target) {
      for (size_t i = 0; i < by_target[target].outcomes.size(); ++i)
        ReportIfUnmet(groups_->tiers().alternatives[i], by_target[target].outcomes[i], target);
    }
  }

  std::vector<Uses> DecideUses() {
    std::vector<Uses> by_target;
    if (groups_->tiers().empty()) return by_target;
    uses_.resize(run_.unit_count());
    for (const Target& target : run_.targets) {
      by_target.push_back(UsesOn(groups_->tiers(), target, [&](size_t unit) {
        const ModuleNeeds* needs = groups_->NeedsOf(unit);
        if (needs == nullptr) return Verdict::kDoesNotFit;
        const std::span<const Verdict> linked = unit < run_.modules.size()
                                                    ? std::span<const Verdict>()
                                                    : links_.OfMembers(unit - run_.modules.size());
        return std::max(Fits(*needs, target),
                        linked.empty() ? Verdict::kFits : linked[&target - run_.targets.data()]);
      }));
      for (size_t unit = 0; unit < uses_.size(); ++unit)
        uses_[unit].push_back(by_target.back().of_unit[unit]);
    }
    return by_target;
  }

  // What a library lacks only for links that a device does not use is not held against it.
  CheckResult JudgeInvolved(size_t module) {
    std::vector<std::pair<size_t, Verdict>> spared;
    for (size_t target = 0; target < run_.targets.size() && !uses_.empty(); ++target) {
      const std::optional<Verdict> verdict = links_.OfLibrary(module, target, [&](size_t group) {
        return uses_[run_.modules.size() + group][target] != Offer::kNo;
      });
      if (!verdict || verdict > Verdict::kFits ||
          Fits(*groups_->NeedsOf(module), run_.targets[target]) == verdict)
        continue;
      spared.emplace_back(target, *verdict);
      uses_[module][target] = Offer::kNo;
    }
    CheckResult result = JudgeKept(module);
    for (const auto& [target, verdict] : spared) result.verdicts[target] = verdict;
    return result;
  }

  CheckResult JudgeKept(size_t unit) {
    if (const ModuleNeeds* needs = groups_->NeedsOf(unit)) return Judge(unit, *needs);
    if (unit < run_.modules.size())
      return Reject(std::move(*rejections_[unit]), run_.targets, OptionsFor(unit));
    // What kept the group from being judged has been reported.
    CheckResult result;
    for (size_t i = 0; i < run_.targets.size(); ++i)
      result.verdicts.push_back(
          VerdictUnder(uses_.empty() ? Offer::kYes : uses_[unit][i], Verdict::kUnknown));
    return result;
  }

  void ReportIfUnmet(const Alternatives& set, const Uses::Outcome& outcome, size_t target) {
    if (outcome.verdict <= Verdict::kFits) return;
    Finding finding =
        NoAlternative(groups_->tiers(), set, outcome.verdict, run_.targets, target,
                      [&](size_t unit) -> const Findings& { return run_.Unit(unit).findings; });
    if (outcome.verdict == Verdict::kUnknown && project_.allows_unknown())
      finding.severity = Severity::kWarning;
    // The last choice is the fallback, which was to fit every device.
    const size_t owner =
        set.choices[outcome.chosen.value_or(set.choices.size() - 1)].modules.front();
    ModuleResult& result = run_.modules[owner];
    result.verdicts[target] = std::max(result.verdicts[target], outcome.verdict);
    if (OptionsFor(owner).policy(finding)) result.findings.push_back(std::move(finding));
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
  size_t jobs_;
  CheckRun run_;
  ModuleRun modules_;
  FixAdvisor fix_advisor_{request_, modules_, run_};
  std::optional<Policy> policy_;
  std::optional<GroupRun> groups_;
  bool has_only_pipelines_ = false;
  LinkVerdicts links_;
  std::optional<LockedNeeds> lock_;
  // By module.
  std::vector<bool> locked_as_binary_;
  // By module: why one that a group or a tier has could not be read.
  std::vector<std::unique_ptr<Finding>> rejections_;
  // By unit, and then by target. Empty if every target uses everything.
  std::vector<std::vector<Offer>> uses_;
  // By unit, so that no two threads share one.
  std::vector<std::set<size_t>> matched_waivers_;
};

}  // namespace

absl::StatusOr<CheckRun> Engine::Check(const CheckRequest& request) const {
  SPVFIT_ASSIGN_OR_RETURN(const auto project, Project::Open(files, request.selection));
  return Checker(request, *project, options).Run();
}

}  // namespace spvfit
