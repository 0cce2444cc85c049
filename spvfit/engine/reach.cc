#include "spvfit/engine/reach.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

#include "absl/container/flat_hash_set.h"
#include "absl/strings/str_cat.h"
#include "rules/lint/fit/recompile.h"
#include "rules/reach/steps.h"
#include "spvfit/engine/group_run.h"
#include "spvfit/engine/module_run.h"
#include "spvfit/engine/outputs.h"
#include "spvfit/engine/reach_fix_advice.h"
#include "spvfit/engine/reach_fleets.h"
#include "spvfit/engine/reach_tally.h"
#include "spvfit/engine/unmatched.h"
#include "support/os/threads.h"
#include "support/text/errors.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

// No change to a module wins a device that is offered none of a set, so no step tells of those.
std::vector<std::string> MissingFallbacks(const Distribution& distribution, const Fleet& fleet) {
  std::vector<std::string> notices;
  for (const OptionSet& set : distribution.sets) {
    TargetSet unserved = set.needing;
    for (const size_t option : set.options) unserved -= distribution.options[option].given.possibly;
    const auto count = std::ranges::count_if(
        fleet.devices, [&](const Device& it) { return unserved.contains(it.target); });
    if (count != 0)
      notices.push_back(absl::StrCat(fleet.name, ": every alternative of ", set.name,
                                     " is optional, which leaves ", Counted(count, "device"),
                                     " with none; add a fallback"));
  }
  return notices;
}

class Reacher {
 public:
  Reacher(const ReachRequest& request, const Project& project, const Engine& engine)
      : request_(request),
        project_(project),
        engine_(engine),
        modules_(project, engine.options, run_) {}

  absl::StatusOr<ReachRun> Run() && {
    SPVFIT_RETURN_IF_ERROR(LoadFleets(request_, project_, engine_.files, jobs(), run_));
    if (run_.fleets.empty()) {
      run_.notices.emplace_back("no fleet has a least share, so reach is not judged");
      return std::move(run_);
    }
    GatherTargets();
    modules_.SetTargets(targets_);
    SPVFIT_RETURN_IF_ERROR(modules_.FindModules(ModuleRun::Sources::kCompile, Companions::kAdd));
    SPVFIT_RETURN_IF_ERROR(CheckOutputs(project_, request_.outputs, FilesRead()));
    SPVFIT_RETURN_IF_ERROR(ReadUnits());

    Tiers tiers = groups_->tiers();
    SPVFIT_RETURN_IF_ERROR(SplitLibraries(tiers));
    const Distributor distributor(std::move(tiers), units_);
    for (const size_t library : libraries_) units_[library].audiences.clear();
    const std::vector<Atom> atoms = AtomsOf(units_);
    std::vector<std::vector<Step>> steps(run_.fleets.size());
    std::vector<std::vector<std::string>> notices(run_.fleets.size());
    ParallelFor(run_.fleets.size(), jobs(), [&](size_t i) {
      const std::span<const Target> targets = TargetsOf(i);
      const Survey survey = SurveyOf(units_, atoms, targets, distributor.For(targets));
      Count(survey, run_.fleets[i]);
      notices[i] = MissingFallbacks(survey.distribution, run_.fleets[i].fleet);
      steps[i] = StepsOf(survey, WeightsOf(run_.fleets[i].fleet, targets.size()));
    });
    ReachFixAdvisor advisor(modules_, *groups_);
    for (size_t i = 0; i < steps.size(); ++i) {
      FleetReach& reach = run_.fleets[i];
      std::ranges::move(notices[i], std::back_inserter(run_.notices));
      AddSteps(steps[i], reach);
      for (size_t j = 0; j < steps[i].size(); ++j)
        advisor.Review(steps[i][j], reach.fleet, TargetsOf(i), reach.steps[j]);
    }
    SPVFIT_RETURN_IF_ERROR(advisor.TryFixes());
    SPVFIT_RETURN_IF_ERROR(Locate());
    CheckConfiguration();
    return std::move(run_);
  }

 private:
  size_t jobs() const { return engine_.options.jobs; }

  void GatherTargets() {
    size_t count = 0;
    for (const FleetReach& reach : run_.fleets) count += reach.fleet.targets.size();
    targets_.reserve(count);
    for (FleetReach& reach : run_.fleets) {
      std::ranges::move(std::exchange(reach.fleet.targets, {}), std::back_inserter(targets_));
      target_ends_.push_back(targets_.size());
    }
  }

  std::span<const Target> TargetsOf(size_t fleet) const {
    return std::span(targets_)
        .first(target_ends_[fleet])
        .subspan(fleet == 0 ? 0 : target_ends_[fleet - 1]);
  }

  // For a run that writes reports, none of which may replace these.
  Found FilesRead() const {
    if (request_.outputs.empty()) return {};
    Found found = {.sources = modules_.found().sources,
                   .other_files = modules_.found().other_files};
    if (request_.weights) found.other_files.push_back(*request_.weights);
    for (const FleetReach& reach : run_.fleets) {
      if (!reach.fleet.credit.empty()) continue;
      for (const Device& device : reach.fleet.devices) found.other_files.push_back(device.source);
    }
    return found;
  }

  absl::Status ReadUnits() {
    GroupRun& groups = groups_.emplace(modules_, run_);
    units_.resize(run_.unit_count());
    SPVFIT_RETURN_IF_ERROR(modules_.Extract({}, {[&](size_t index, const auto& needs) {
                                                   groups.Keep(index, needs);
                                                   return CheckResult();
                                                 },
                                                 [&](size_t index, Finding finding) {
                                                   units_[index].rejection = std::move(finding);
                                                   return CheckResult();
                                                 }}));
    groups.Combine(jobs());
    for (size_t i = 0; i < units_.size(); ++i) units_[i].needs = groups.ShareNeedsOf(i);
    return absl::OkStatus();
  }

  // A library's needs cover all its links, but a device answers only for the links that it is
  // given. So a further unit, which goes wherever a link does, stands for the library's part in
  // that link.
  absl::Status SplitLibraries(Tiers& tiers) {
    if (tiers.empty()) return absl::OkStatus();
    const LinkPlan& plan = modules_.link_plan();
    std::vector<Task<ExtractJob>> tasks;
    for (size_t group = 0; group < plan.of_group.size(); ++group) {
      const std::vector<size_t>& members = groups_->tiers().groups[group];
      for (size_t i = 0; i < plan.of_group[group].size(); ++i) {
        const ModuleNeeds* needs = groups_->NeedsOf(members[i]);
        if (needs == nullptr || !needs->entry_points.empty()) continue;
        libraries_.push_back(members[i]);
        units_.push_back({units_[members[i]].needs});
        tiers.AddGroup(members);
        tasks.push_back({&modules_.modules()[members[i]], modules_.JobFor(members[i], {})});
        tasks.back().job.options.link = plan.of_group[group][i];
      }
    }
    return modules_.runner().Run<ExtractJob>(tasks, [&](size_t task, const auto& outcome) {
      if (outcome->result) units_[run_.unit_count() + task].needs = {outcome, &*outcome->result};
    });
  }

  static void Count(const Survey& survey, FleetReach& reach) {
    const Fleet& fleet = reach.fleet;
    const Distribution& distribution = survey.distribution;
    reach.verdicts = survey.Verdicts();
    reach.total = TallyOf(fleet, reach.verdicts);
    reach.vendors = TallyByVendor(fleet, reach.verdicts);
    reach.reasons = ReasonsOf(survey);
    const auto reach_of = [&](const Portion& part) {
      return PartReach{part.name, TallyOf(fleet, survey.VerdictsOf(part))};
    };
    std::ranges::transform(distribution.tiers, std::back_inserter(reach.tiers), reach_of);
    for (const OptionSet& set : distribution.sets) {
      AlternativesReach& own = reach.alternatives.emplace_back(set.name);
      for (const size_t option : set.options)
        own.options.push_back(reach_of(distribution.options[option]));
    }
  }

  void AddSteps(std::span<const Step> steps, FleetReach& reach) {
    std::vector<Verdict> verdicts = reach.verdicts;
    size_t fits = reach.total.fits;
    for (const Step& step : steps) {
      step.won.ForEach([&](size_t target) { verdicts[target] = Verdict::kFits; });
      ReachStep& own = reach.steps.emplace_back();
      own.after = TallyOf(reach.fleet, verdicts);
      own.gain = own.after.fits - std::exchange(fits, own.after.fits);
      own.changes.reserve(step.changes.size());
      for (const StepChange& change : step.changes) {
        own.changes.push_back(Named(change));
        std::string help = HelpFor(change);
        if (!help.empty() && std::ranges::count(own.help, help) == 0)
          own.help.push_back(std::move(help));
      }
    }
  }

  // A group's fault or need is that of all its members.
  ReachChange Named(const StepChange& change) {
    const Culprit& first = change.culprits.front();
    ReachChange named = {
        change.cause,  change.from,         change.to, {}, units_[first.unit].rejection.location,
        first.message, change.is_incidental};
    absl::flat_hash_set<size_t> listed;
    const auto list = [&](size_t module) {
      if (listed.insert(module).second) named.modules.push_back(module);
    };
    for (const Culprit& culprit : change.culprits) {
      if (culprit.unit >= run_.unit_count()) {
        list(libraries_[culprit.unit - run_.unit_count()]);
        continue;
      }
      list(groups_->ModuleOf(culprit.unit, culprit.site));
      for (const auto& [module, name] : run_.Unit(culprit.unit).members) list(module);
    }
    sites_.push_back({first.site.offset, first.site.opcode});
    return named;
  }

  std::string HelpFor(const StepChange& change) const {
    const ModuleNeeds* needs = units_[change.culprits.front().unit].needs.get();
    if (needs == nullptr) return "its needs are not known, so the gain is that of leaving it out";
    if (change.cause.remedy != Remedy::kLowerVersion) return "";
    const size_t unit = change.culprits.front().unit;
    if (unit < run_.modules.size() && run_.modules[unit].origin.is_target_chosen)
      return "spvfit chose the lowest Vulkan target that compiles the source, which falls once the "
             "source uses less; `target` sets another";
    return RecompileAdvice(*needs, Version{static_cast<uint8_t>(change.to)});
  }

  // Each site is described as if it were a finding's.
  absl::Status Locate() {
    std::vector<std::pair<ReachChange*, size_t>> asked;
    auto site = sites_.begin();
    for (FleetReach& reach : run_.fleets) {
      for (ReachStep& step : reach.steps) {
        for (ReachChange& change : step.changes) {
          if (!*site++) continue;
          Findings& findings = run_.modules[change.modules.front()].findings;
          asked.emplace_back(&change, findings.size());
          findings.push_back({.site = site[-1]});
        }
      }
    }
    SPVFIT_RETURN_IF_ERROR(modules_.Describe());
    for (const auto& [change, finding] : asked)
      change->location = run_.modules[change->modules.front()].findings[finding].location;
    for (ModuleResult& module : run_.modules) module.findings.clear();
    return absl::OkStatus();
  }

  void CheckConfiguration() {
    AddAsFailures(project_, FindUnmatchedValues(project_, modules_), run_);
    for (const ConfiguredVariant& variant : project_.config().variants) {
      if (variant.named && !variant.named->profiles.empty())
        run_.notices.push_back(absl::StrCat("the variant ", variant.named->name,
                                            " is only for the profiles that it names, so the "
                                            "fleets' devices are judged without it"));
    }
    const auto rests_on_defaults = [](const ReachUnit& unit) {
      return unit.needs && std::ranges::any_of(unit.needs->variants, [](const VariantNeeds& it) {
               return !it.defaults.empty();
             });
    };
    if (const auto count = std::ranges::count_if(units_, rests_on_defaults); count != 0)
      run_.notices.push_back(absl::StrCat("the shares rest on the default values of constants in ",
                                          Counted(count, "module"), ": see --spec"));
  }

  const ReachRequest& request_;
  const Project& project_;
  const Engine& engine_;
  ReachRun run_;
  ModuleRun modules_;
  std::optional<GroupRun> groups_;
  std::vector<ReachUnit> units_;
  // The module behind each unit that comes after the run's own.
  std::vector<size_t> libraries_;
  // Those of one fleet after another's.
  std::vector<Target> targets_;
  std::vector<size_t> target_ends_;
  // Of each change's first module, in the order of the fleets and their steps.
  std::vector<Site> sites_;
};

}  // namespace

absl::StatusOr<ReachRun> Engine::Reach(const ReachRequest& request) const {
  Selection selection = request.selection;
  selection.whole_project = true;
  SPVFIT_ASSIGN_OR_RETURN(const auto project, Project::Open(files, selection));
  return Reacher(request, *project, *this).Run();
}

}  // namespace spvfit
