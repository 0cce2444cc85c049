#include "spvfit/engine/group_run.h"

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "rules/link/link.h"
#include "rules/pipeline/pipeline.h"
#include "support/os/threads.h"
#include "support/text/errors.h"

namespace spvfit {
namespace {

// A module that has other entry points too may hold a compute shader that has no part here.
bool IsStage(const ModuleNeeds& needs, const EntryPointNeeds& entry_point,
             const std::string& wanted) {
  if (!wanted.empty()) return entry_point.name == wanted;
  const auto is_compute = [](const EntryPointNeeds& it) {
    return it.model == spv::ExecutionModel::GLCompute;
  };
  return !is_compute(entry_point) || std::ranges::all_of(needs.entry_points, is_compute);
}

}  // namespace

GroupRun::GroupRun(const ModuleRun& modules, RunResult& result)
    : modules_(modules),
      grouping_(modules.found().grouping),
      result_(result),
      is_involved_(InvolvedModules(grouping_.tiers)),
      needs_(modules.modules().size() + grouping_.groups.size()),
      modules_of_sites_(grouping_.groups.size()) {
  result.groups.resize(grouping_.groups.size());
}

void GroupRun::Combine(size_t jobs) {
  std::vector<absl::Status> statuses(grouping_.groups.size());
  ParallelFor(statuses.size(), jobs, [&](size_t i) { statuses[i] = CombineOne(i); });
  std::set<std::string_view> distinct;
  for (const absl::Status& status : statuses) {
    if (!status.ok() && distinct.insert(status.message()).second)
      result_.failures.emplace_back(status.message());
  }
}

absl::Status GroupRun::CombineOne(size_t group) {
  const Group& it = grouping_.groups[group];
  ModuleResult& result = result_.groups[group];
  result.kind = it.kind;
  result.origin.file = result_.modules[it.members.front().module].origin.file;
  for (const auto& [module, entry_point] : it.members) {
    const ModuleName& name = result_.modules[module];
    absl::StrAppend(&result.path, result.members.empty() ? "" : " + ", name.path,
                    entry_point.empty() ? "" : "#", entry_point);
    result.members.emplace_back(module, name);
  }
  if (std::ranges::any_of(it.members,
                          [&](const Group::Member& member) { return !needs_[member.module]; }))
    return {};

  std::vector<size_t>& modules = modules_of_sites_[group];
  std::shared_ptr<const ModuleNeeds>& combined = needs_[result_.modules.size() + group];
  if (it.kind == GroupKind::kLink) {
    if (modules_.link_plan().of_group[group].empty())
      return Failed("the symbols of ", result.path, " could not be read");
    modules = grouping_.tiers.groups[group];
    std::vector<const ModuleNeeds*> members;
    members.reserve(modules.size());
    for (const size_t module : modules) members.push_back(NeedsOf(module));
    combined = std::make_shared<ModuleNeeds>(LinkNeeds(members));
    return {};
  }
  std::vector<PipelineStage> stages;
  for (const auto& [module, entry_point] : it.members) {
    const ModuleNeeds& needs = *needs_[module];
    const size_t before = stages.size();
    for (size_t i = 0; i < needs.entry_points.size(); ++i) {
      if (IsStage(needs, needs.entry_points[i], entry_point)) stages.push_back({&needs, i});
    }
    if (stages.size() == before)
      return Invalid(result_.modules[module].path,
                     " is a stage of a pipeline, but has no entry point",
                     entry_point.empty() ? "" : " or module named ", entry_point);
    modules.resize(stages.size(), module);
  }
  combined = std::make_shared<ModuleNeeds>(PipelineNeeds(stages));
  return {};
}

std::vector<std::string> GroupRun::NamesOf(size_t unit) const {
  if (unit < result_.modules.size()) return modules_.modules()[unit].Names();
  std::vector<std::string> names;
  for (const size_t module : grouping_.tiers.groups[unit - result_.modules.size()])
    std::ranges::move(modules_.modules()[module].Names(), std::back_inserter(names));
  return names;
}

// As a name within the first member's file, so that the entry goes when that file does.
std::optional<std::string> GroupRun::LockKeyOf(size_t unit, const std::string& lock_file) const {
  const Group& group = grouping_.groups[unit - result_.modules.size()];
  const bool is_link = group.kind == GroupKind::kLink;
  if (is_link && (!needs_[unit] || needs_[unit]->entry_points.empty())) return std::nullopt;
  std::string members;
  for (const auto& [module, entry_point] : group.members)
    absl::StrAppend(&members, members.empty() ? "" : "+",
                    LockKey(lock_file, modules_.modules()[module].StableName()),
                    entry_point.empty() ? "" : "#", entry_point);
  return absl::StrCat(
      LockKey(lock_file, modules_.modules()[group.members.front().module].file.path),
      is_link ? "#link=" : "#pipeline=", absl::StrReplaceAll(members, {{"#", "@"}}));
}

void GroupRun::Report(size_t unit, CheckResult found, std::span<const Verdict> of_members) {
  ModuleResult& result = result_.Unit(unit);
  static_cast<CheckResult&>(result) = std::move(found);
  if (!result.kind) return;
  const std::vector<size_t>& modules = modules_of_sites_[unit - result_.modules.size()];
  for (Finding& finding : result.findings) {
    if (finding.sides.empty() && finding.site) finding.sides.push_back({{finding.site}});
    for (FindingSide& side : finding.sides) side.module = modules[side.site.member];
    // It has no ids to look up.
    if (std::string arithmetic = std::exchange(finding.derivation, {}).arithmetic;
        !arithmetic.empty())
      finding.notes.insert(finding.notes.begin(), std::move(arithmetic));
  }
  for (size_t target = 0; target < result.verdicts.size(); ++target) {
    Verdict& verdict = result.verdicts[target];
    for (const auto& [module, name] : result.members) {
      const Verdict own = result_.modules[module].verdicts[target];
      if (verdict != Verdict::kNotUsed)
        verdict = std::max(verdict, of_members.empty() ? own : std::min(own, of_members[target]));
    }
  }
}

}  // namespace spvfit
