#include "spvfit/engine/reach_fix_advice.h"

#include <algorithm>
#include <set>
#include <utility>

#include "absl/strings/str_cat.h"
#include "spvfit/engine/fix_advice.h"
#include "support/text/errors.h"

namespace spvfit {
namespace {

std::vector<size_t> ModulesOf(const ReachStep& step) {
  std::set<size_t> modules;
  for (const ReachChange& change : step.changes)
    modules.insert(change.modules.begin(), change.modules.end());
  return {modules.begin(), modules.end()};
}

bool MayBeEnough(const ModuleNeeds& needs, const Target& target) {
  const FixGoal goal = GoalFor(needs, {&target, 1});
  const CheckResult result = Check(needs, {&target, 1});
  return result.verdicts.front() != Verdict::kFits &&
         std::ranges::all_of(result.findings, [&](const Finding& it) {
           return it.verdict == Verdict::kFits || it.fixable || MayMend(goal, it);
         });
}

}  // namespace

void ReachFixAdvisor::Review(const Step& step, const Fleet& fleet, std::span<const Target> targets,
                             ReachStep& named) {
  const std::vector<size_t> modules = ModulesOf(named);
  if (!std::ranges::all_of(modules, [&](size_t it) {
        return groups_.NeedsOf(it) != nullptr &&
               IsOwnFile(modules_.modules()[it], *groups_.NeedsOf(it));
      }))
    return;
  const std::span<const ReachChange> changes = named.MainChanges();
  if (changes.size() == 1 && changes.front().cause.remedy == Remedy::kLowerVersion)
    return ReviewVersion(modules, Version{static_cast<uint8_t>(changes.front().to)}, named);

  // No fix changes what modules need together.
  const auto is_of_group = [&](const StepChange& change) {
    return std::ranges::any_of(
        change.culprits, [&](const Culprit& it) { return it.unit >= modules_.modules().size(); });
  };
  if (modules.size() > kMostModulesTried || std::ranges::any_of(step.changes, is_of_group)) return;
  std::vector<const Target*> won;
  step.won.ForEach([&](size_t target) { won.push_back(&targets[target]); });
  if (won.empty() || !std::ranges::all_of(modules, [&](size_t it) {
        return MayBeEnough(*groups_.NeedsOf(it), *won.front());
      }))
    return;
  const auto example = std::ranges::find(
      fleet.devices, static_cast<size_t>(won.front() - targets.data()), &Device::target);
  Claim& claim =
      Add(named, absl::StrCat("`spvfit fix --profile ", example->name, "` would be enough"));
  for (const size_t module : modules)
    AddTrial(module, GoalFor(*groups_.NeedsOf(module), {won.front(), 1}), claim);
  claim.targets = std::move(won);
}

void ReachFixAdvisor::ReviewVersion(std::span<const size_t> modules, Version version,
                                    ReachStep& named) {
  const std::string command = absl::StrCat("`spvfit fix --to-version ", ToString(version));
  if (modules.size() > kMostModulesTried) {
    named.help.push_back(absl::StrCat(command, " --dry-run` says which of them it can rewrite"));
    return;
  }
  Claim& claim =
      Add(named, absl::StrCat(command, "` can rewrite ", modules.size() == 1 ? "it" : "them all"));
  for (const size_t module : modules)
    AddTrial(module, {.for_vulkan = true, .version = version}, claim);
}

auto ReachFixAdvisor::Add(ReachStep& step, std::string help) -> Claim& {
  Claim& claim = claims_.emplace_back();
  claim.step = &step;
  claim.help = std::move(help);
  return claim;
}

void ReachFixAdvisor::AddTrial(size_t module, FixGoal goal, Claim& claim) {
  tasks_.push_back({&modules_.modules()[module], modules_.JobFor(module, {})});
  tasks_.back().job.after_fix = FixTrial{std::move(goal)};
  claim_of_.push_back(&claim);
}

absl::Status ReachFixAdvisor::TryFixes() {
  SPVFIT_RETURN_IF_ERROR(
      modules_.runner().Run<ExtractJob>(tasks_, [&](size_t task, const auto& outcome) {
        Claim& claim = *claim_of_[task];
        const auto fits = [&](const Target* it) {
          return Fits(*outcome->result, *it) == Verdict::kFits;
        };
        if (!outcome->result || !std::ranges::all_of(claim.targets, fits)) claim.is_refuted = true;
      }));
  for (Claim& claim : claims_) {
    if (!claim.is_refuted) claim.step->help.push_back(std::move(claim.help));
  }
  return absl::OkStatus();
}

}  // namespace spvfit
