#include "spvfit/engine/module_run.h"

#include <algorithm>

#include "rules/describe/questions.h"
#include "spvfit/engine/compile.h"
#include "spvfit/sources/languages.h"
#include "support/os/threads.h"
#include "support/text/errors.h"

namespace spvfit {
namespace {

void LeaveSources(std::vector<ModuleInput>& modules, std::vector<UncheckedSource>& unchecked) {
  std::set<std::string> sources;
  std::erase_if(modules, [&](const ModuleInput& it) {
    if (it.compilation) sources.insert(it.file.path);
    return it.compilation != nullptr;
  });
  for (const std::string& path : sources) unchecked.push_back({path});
  for (UncheckedSource& source : unchecked) source.reason = UncheckedSource::kNotFixable;
}

// A worker guards against SPIRV-Tools, and against a large module or many variants that take too
// long. Without those, sending the needs back would cost as much as finding them.
bool NeedsWorker(const ModuleInput& module, const ExtractOptions& options) {
  constexpr size_t kLargeBytes = size_t{64} << 10;
  return options.validation != ExtractOptions::Validation::kNone || !module.is_binary ||
         module.size > kLargeBytes || !options.settings.empty() ||
         !options.named_variants.all.empty();
}

Origin OriginOf(const ModuleInput& module, bool is_binary) {
  Origin origin = {module.file.path};
  if (!module.symbols.empty()) {
    origin.symbol = module.symbols.front();
    origin.path_by_offset = module.Path();
  }
  if (const auto& compilation = module.compilation) {
    origin.permutation = compilation->permutation;
    if (const std::optional<size_t> target = compilation->result->target) {
      origin.target = kGlslTargets[*target].name;
      origin.is_target_chosen = !compilation->recipe->target;
    }
  } else if (is_binary) {
    origin.start = module.part ? module.part->offset : 0;
  }
  return origin;
}

}  // namespace

absl::Status ModuleRun::FindModules(Sources sources, Companions companions) {
  const Selection& selection = project_.selection();
  if (const auto text =
          selection.spirv_version ? selection.spirv_version : project_.config().spirv_version) {
    assembly_version_ = ParseVersion(*text);
    if (!assembly_version_)
      return Invalid("--spirv-version ", *text, ": expected 1.0 to ", ToString(LatestVersion()));
  }
  SPVFIT_RETURN_IF_ERROR(settings_.ReadCommandLine());
  SPVFIT_ASSIGN_OR_RETURN(found_, project_.FindModules(jobs_, result_));
  SPVFIT_RETURN_IF_ERROR(AddGroupedModules(project_, companions, jobs_, found_, result_));
  if (sources == Sources::kLeaveAlone) LeaveSources(found_.modules, result_.unchecked);
  SPVFIT_RETURN_IF_ERROR(
      CompileSources(project_, found_.modules, runner_, jobs_, result_.failures));
  seen_.resize(found_.modules.size());
  result_.modules.resize(found_.modules.size());
  for (const Group& group : found_.grouping.groups) {
    for (const Group::Member& it : group.members)
      seen_[it.module].is_stage |= group.kind == GroupKind::kPipeline;
  }
  return absl::OkStatus();
}

absl::Status ModuleRun::SetConfiguredTargets() {
  if (!settings_.has_named_variants()) return absl::OkStatus();
  SPVFIT_ASSIGN_OR_RETURN(const std::vector<Target> targets, project_.LoadTargets({}));
  SetTargets(targets);
  return absl::OkStatus();
}

ExtractJob ModuleRun::JobFor(size_t index, const ExtractOptions& options) const {
  ExtractJob job = {
      {.assembly_version = assembly_version_, .is_part = modules()[index].part.has_value()},
      options};
  job.options.entry_point = project_.selection().entry_point;
  job.options.subgroup_size = project_.selection().subgroup_size;
  job.options.full_subgroups = project_.selection().full_subgroups;
  if (!link_plan_.of_module.empty()) job.options.link = link_plan_.of_module[index];
  if (seen_[index].is_stage) {
    job.options.stages = true;
    job.options.measures = std::max(options.measures, ExtractOptions::Measures::kAmounts);
  }
  // What a module declares holds for every specialization.
  if (job.options.measures != ExtractOptions::Measures::kNone)
    settings_.AddTo(job.options, found_.modules[index]);
  return job;
}

absl::Status ModuleRun::Extract(const ExtractOptions& options, const Visitor& visitor) {
  const auto job_for = [&](size_t index, const ExtractOptions& parts) {
    return JobFor(index, parts);
  };
  SPVFIT_ASSIGN_OR_RETURN(link_plan_,
                          PlanLinks(found_.grouping, found_.modules, job_for, runner_, jobs_));
  std::vector<Task<ExtractJob>> risky;
  std::vector<Task<ExtractJob>> safe;
  for (size_t i = 0; i < found_.modules.size(); ++i) {
    ExtractJob job = JobFor(i, options);
    (NeedsWorker(found_.modules[i], job.options) ? risky : safe)
        .push_back({&found_.modules[i], std::move(job)});
  }
  const auto run = [&](JobRunner& runner, std::span<const Task<ExtractJob>> tasks) {
    return runner.Run<ExtractJob>(tasks, [&](size_t task, const auto& outcome) {
      Take(tasks[task].module - found_.modules.data(), outcome, visitor);
    });
  };
  SPVFIT_RETURN_IF_ERROR(run(runner_, risky));
  JobRunner in_process(project_.files(), {.jobs = jobs_});
  SPVFIT_RETURN_IF_ERROR(run(in_process, safe));

  for (size_t i = 0; i < found_.modules.size(); ++i) {
    if (!seen_[i].refusal.empty())
      return Invalid(found_.modules[i].file.path, ": ", seen_[i].refusal);
    if (!seen_[i].failure.empty()) result_.failures.push_back(seen_[i].failure);
  }
  if (result_.failures.empty() && std::ranges::any_of(seen_, &Seen::is_module))
    AddUnmatchedOptions();
  return absl::OkStatus();
}

void ModuleRun::Take(size_t index, const JobRunner::Outcome<ExtractJob>& outcome,
                     const Visitor& visitor) {
  const ModuleInput& module = found_.modules[index];
  Seen& seen = seen_[index];
  ModuleResult& result = result_.modules[index];
  result.path = module.Name();
  result.origin = OriginOf(module, !outcome->result || outcome->result->form == Form::kBinary);
  CheckResult& found = result;

  seen.refusal = outcome->refusal;
  if (const std::optional<LoadFault>& fault = outcome->malformed) {
    if (outcome->is_unreadable) seen.failure = fault->message;
    Location location = {.offset = fault->byte_offset, .line = fault->line};
    PlaceInFile(index, location);
    Finding finding =
        CompileErrorOf(module).value_or(Malformed(fault->message, std::move(location)));
    found = visitor.on_malformed ? visitor.on_malformed(index, std::move(finding))
                                 : Reject(std::move(finding), {});
  }
  if (!outcome->result) return;

  const ModuleNeeds& needs = *outcome->result;
  if (needs.form == Form::kAssembly) seen.version = needs.declared.version;
  seen.is_module = true;
  seen.matched_settings = needs.matched_settings;
  seen.has_debug_strings = needs.has_debug_strings;
  seen.has_named_entry_point = needs.has_named_entry_point;
  if (!needs.matched_settings.empty()) {
    for (const VariantNeeds& variant : needs.variants) seen.variants.push_back(variant.values);
  }
  found = visitor.on_module(index, {outcome, &needs});
}

void ModuleRun::Replace(size_t index, std::string bytes) {
  ModuleInput& module = found_.modules[index];
  module.size = bytes.size();
  module.digest = DigestOf(bytes);
  module.file.piped = std::make_shared<const std::string>(std::move(bytes));
}

void ModuleRun::AddUnmatchedOptions() {
  const Selection& selection = project_.selection();
  for (size_t i = 0; i < settings_.typed().size(); ++i) {
    const auto has_it = [&](const Seen& it) {
      return std::ranges::count(it.matched_settings, i) != 0;
    };
    if (std::ranges::none_of(seen_, has_it)) {
      result_.failures.push_back(absl::StrCat("--spec ", selection.specs[i],
                                              ": no module has a specialization constant ",
                                              settings_.typed()[i].key));
    }
  }
  if (selection.entry_point && std::ranges::none_of(seen_, &Seen::has_named_entry_point)) {
    result_.failures.push_back(absl::StrCat("--entry-point ", *selection.entry_point,
                                            ": no module has an entry point of that name"));
  }
}

std::set<size_t> ModuleRun::MatchedConfiguredSpecs() const {
  std::set<size_t> matched;
  for (const Seen& seen : seen_) {
    for (const size_t setting : seen.matched_settings) {
      if (setting >= settings_.typed().size()) matched.insert(setting - settings_.typed().size());
    }
  }
  return matched;
}

void ModuleRun::PlaceInFile(size_t index, Location& location) const {
  const ModuleInput& module = found_.modules[index];
  if (module.compilation) module.compilation->Place(location);
  if (!module.part || location.line == 0 || !location.file.empty()) return;
  location.line += module.part->lines_before;
  location.file = module.file.path;
}

absl::Status ModuleRun::Describe(std::span<const std::span<Why>> chains) {
  std::vector<Questions> questions(found_.modules.size());
  ParallelFor(found_.modules.size(), jobs_, [&](size_t i) {
    questions[i] =
        Questions(result_.modules[i].findings, chains.empty() ? std::span<Why>() : chains[i],
                  seen_[i].variants, seen_[i].has_debug_strings);
  });
  for (ModuleResult& group : result_.groups) {
    for (Finding& finding : group.findings) {
      for (FindingSide& side : finding.sides) questions[side.module].Add(side);
    }
  }
  std::vector<Task<DescribeJob>> tasks;
  for (size_t i = 0; i < found_.modules.size(); ++i) {
    if (std::vector<Question> asked = questions[i].TakeAll(); !asked.empty())
      tasks.push_back({&found_.modules[i], {ReadOptionsOf(i), std::move(asked)}});
  }
  std::vector<std::string> failures(tasks.size());
  SPVFIT_RETURN_IF_ERROR(runner_.Run<DescribeJob>(tasks, [&](size_t task, const auto& outcome) {
    const size_t index = tasks[task].module - found_.modules.data();
    if (outcome->is_unreadable) failures[task] = outcome->malformed->message;
    if (!outcome->result) return;
    std::vector<Description> descriptions = *outcome->result;
    for (Description& it : descriptions) PlaceInFile(index, it.location);
    questions[index].Answer(descriptions);
  }));
  for (ModuleResult& group : result_.groups) {
    for (Finding& finding : group.findings) {
      if (!finding.sides.empty()) finding.location = finding.sides.front().location;
    }
  }
  std::erase(failures, "");
  std::ranges::move(failures, std::back_inserter(result_.failures));
  return absl::OkStatus();
}

}  // namespace spvfit
