#include <algorithm>
#include <filesystem>
#include <iterator>

#include "absl/strings/str_cat.h"
#include "rules/findings/fault_finding.h"
#include "spvfit/engine/engine.h"
#include "spvfit/engine/module_run.h"
#include "spvfit/engine/outputs.h"
#include "spvfit/engine/unmatched.h"
#include "support/files/paths.h"
#include "support/os/native_path.h"
#include "support/os/output.h"
#include "support/os/safe_writing.h"
#include "support/os/threads.h"
#include "support/text/errors.h"

namespace spvfit {
namespace {

namespace fs = std::filesystem;

Findings FindingsOf(const Fixed& fixed) {
  Findings findings;
  if (fixed.refusal) {
    Finding& finding = findings.emplace_back(FindingFor(*fixed.refusal));
    finding.rule = &rules::kInvalidModule;
    finding.help = "declarations alone cannot mend this, so nothing was written";
  } else if (fixed.obstacle) {
    Finding& finding = findings.emplace_back(FindingFor(*fixed.obstacle));
    finding.rule = &rules::kWrongVersion;
    finding.subject = "version";
    finding.severity = fixed.is_refused ? Severity::kError : Severity::kWarning;
    finding.message = absl::StrCat("the module cannot become SPIR-V ",
                                   ToString(fixed.missed_version), ": ", finding.message);
    if (fixed.is_refused)
      finding.help = "no rewrite is sure to do the same, so nothing was written";
  }
  return findings;
}

absl::StatusOr<FixGoal> GoalOf(const FixRequest& request) {
  if (!request.to_version) return FixGoal();
  if (*request.to_version == "needed") return FixGoal{.needed_version = true};
  if (const auto version = ParseVersion(*request.to_version)) return FixGoal{.version = version};
  return Invalid("--to-version ", *request.to_version, ": expected 1.0 to ",
                 ToString(LatestVersion()), ", or needed");
}

bool FitsAll(const ModuleNeeds& needs, std::span<const Target> targets) {
  return std::ranges::all_of(targets,
                             [&](const Target& it) { return Fits(needs, it) <= Verdict::kFits; });
}

class Fixer {
 public:
  Fixer(const FixRequest& request, const Project& project, const RunnerOptions& options)
      : request_(request), project_(project), options_(options), modules_(project, options, run_) {}

  absl::StatusOr<FixRun> Run() && {
    SPVFIT_ASSIGN_OR_RETURN(goal_, GoalOf(request_));
    std::vector<Target> targets = request_.targets;
    if (targets.empty()) {
      SPVFIT_ASSIGN_OR_RETURN(targets, project_.LoadTargets(request_.profiles));
    }
    goal_.for_vulkan = IsForVulkan(targets);
    if (!request_.profiles.empty() || !request_.targets.empty()) run_.targets = std::move(targets);
    modules_.SetTargets(run_.targets);
    if (run_.targets.empty()) modules_.runner().StopCaching();
    SPVFIT_RETURN_IF_ERROR(modules_.FindModules(ModuleRun::Sources::kLeaveAlone));
    AddAsFailures(project_, FindUnmatchedSources(project_, modules_), run_);
    // A build would go on with an output that is missing or stale.
    if (WantsEveryModule() && run_.modules.empty() && !run_.unchecked.empty())
      return Invalid(run_.unchecked.front().path,
                     " is a source, and `fix` rewrites only SPIR-V; compile it first");
    SPVFIT_RETURN_IF_ERROR(PlanDestinations());
    SPVFIT_RETURN_IF_ERROR(PlanGoals());
    SPVFIT_ASSIGN_OR_RETURN(const auto outcomes, RunFixes());
    // Describing reads the modules again, so it comes before any is replaced.
    SPVFIT_RETURN_IF_ERROR(modules_.Describe());

    run_.written = WantsEveryModule() || request_.in_place;
    run_.changes.resize(outcomes.size());
    SPVFIT_RETURN_IF_ERROR(ApplyAll(outcomes));
    if (!run_.targets.empty()) SPVFIT_RETURN_IF_ERROR(AddWhatRemains());
    return std::move(run_);
  }

 private:
  using Outcomes = std::vector<JobRunner::Outcome<FixJob>>;

  bool WantsEveryModule() const { return request_.output || request_.returns_modules; }

  ExtractOptions Parts() const {
    if (run_.targets.empty())
      return {.validation = ExtractOptions::Validation::kNone,
              .measures = ExtractOptions::Measures::kNone};
    if (goal_.for_vulkan) return {};
    return {.validation = ExtractOptions::Validation::kUniversal,
            .measures = ExtractOptions::Measures::kAmounts};
  }

  // Empty for a module that is to be left alone.
  std::optional<FixGoal> GoalOfModule(const ModuleNeeds& needs) const {
    if (run_.targets.empty()) return goal_;
    if (!request_.to_version && FitsAll(needs, run_.targets)) return std::nullopt;
    FixGoal goal = GoalFor(needs, run_.targets);
    goal.version = goal_.version;
    goal.needed_version = goal_.needed_version;
    return goal;
  }

  absl::Status PlanGoals() {
    goals_.resize(run_.modules.size());
    return modules_.Extract(Parts(), {[&](size_t index, const auto& needs) {
                              goals_[index] = GoalOfModule(*needs);
                              return CheckResult{ReadingNotes(*needs)};
                            }});
  }

  // By module.
  absl::StatusOr<Outcomes> RunFixes() {
    std::vector<Task<FixJob>> tasks;
    for (size_t i = 0; i < goals_.size(); ++i) {
      if (goals_[i])
        tasks.push_back({&modules_.modules()[i], {modules_.ReadOptionsOf(i), *goals_[i]}});
    }
    // A fixed module is as large as the module, and is needed once.
    options_.cache_directory.reset();
    JobRunner runner(project_.files(), options_);
    Outcomes outcomes(run_.modules.size());
    SPVFIT_RETURN_IF_ERROR(runner.Run<FixJob>(tasks, [&](size_t task, const auto& outcome) {
      const size_t index = tasks[task].module - modules_.modules().data();
      outcomes[index] = outcome;
      if (!outcome->result) return;
      Findings& findings = run_.modules[index].findings;
      if (outcome->result->is_refused) findings.clear();
      std::ranges::move(FindingsOf(*outcome->result), std::back_inserter(findings));
    }));
    return outcomes;
  }

  // Judges the fixed modules, and adds the errors that keep each from fitting.
  absl::Status AddWhatRemains() {
    const std::vector<ModuleResult> earlier = run_.modules;
    const std::vector<std::string> failures = run_.failures;
    const CheckOptions options = {.allow_unknown = project_.allows_unknown()};
    SPVFIT_RETURN_IF_ERROR(modules_.Extract(
        Parts(),
        {[&](size_t index, const auto& needs) {
           CheckResult result = Check(*needs, run_.targets, options);
           const bool is_refused = std::ranges::any_of(earlier[index].findings, &Finding::is_error);
           std::erase_if(result.findings,
                         [&](const Finding& it) { return is_refused || !it.is_error(); });
           return result;
         },
         [&](size_t /*index*/, const Finding& /*reported*/) {
           return CheckResult{.verdicts = std::vector(run_.targets.size(), Verdict::kDoesNotFit)};
         }}));
    SPVFIT_RETURN_IF_ERROR(modules_.Describe());
    for (size_t i = 0; i < earlier.size(); ++i) {
      Findings& findings = run_.modules[i].findings;
      findings.insert(findings.begin(), earlier[i].findings.begin(), earlier[i].findings.end());
    }
    run_.failures = failures;
    return absl::OkStatus();
  }

  bool IsDirectory(const std::string& path) const {
    const absl::StatusOr<FileInfo> info = project_.files().Stat(path);
    return info.ok() && info->kind == FileInfo::kDirectory;
  }

  absl::Status PlanDestinations() {
    if (!request_.output) return absl::OkStatus();
    const std::string& output = *request_.output;
    const std::span<const ModuleInput> modules = modules_.modules();
    if (IsStandardOutput(output)) {
      return modules.size() <= 1 ? absl::OkStatus()
                                 : Invalid("-o ", output, " takes one module, not ", modules.size(),
                                           "; name a directory");
    }
    const std::vector<std::string>& paths = request_.selection.paths;
    into_directory_ = paths.size() != 1 || output.ends_with('/') || IsDirectory(output) ||
                      (!modules.empty() && modules.front().file.path != paths.front());
    std::set<std::string> distinct;
    std::vector<std::string> destinations;
    for (const ModuleInput& module : modules) {
      // Parts of a file are never written.
      if (module.part) continue;
      destinations.push_back(Destination(module));
      if (!distinct.insert(destinations.back()).second)
        return Invalid("two inputs would both be written to ", destinations.back());
    }
    const absl::Status status = CheckOutputs(project_, destinations, modules_.found());
    return status.ok() ? status
                       : Invalid(status.message(), "; to replace a module, use --in-place");
  }

  std::string Destination(const ModuleInput& module) const {
    return into_directory_ ? FollowPath(*request_.output, module.file.relative_path)
                           : request_.output.value_or(module.file.path);
  }

  // Each write waits for the disk, which flushes a few files at once as quickly as one. More
  // writers would only queue for their folder.
  absl::Status ApplyAll(const Outcomes& outcomes) {
    constexpr size_t kWritersAtOnce = 8;
    const bool writes_files = request_.output || request_.in_place;
    std::vector<absl::Status> statuses(outcomes.size());
    const auto apply = [&] {
      ParallelFor(outcomes.size(), writes_files ? kWritersAtOnce : 1, [&](size_t i) {
        if (modules_.IsModule(i))
          statuses[i] = outcomes[i] ? Apply(i, *outcomes[i]) : CopyUnchanged(i);
      });
      return absl::OkStatus();
    };
    // A thread that is between two files must not take an interrupt while another is within one.
    // A lone module may go to a pipe, whose reader may never come.
    SPVFIT_RETURN_IF_ERROR(outcomes.size() > 1 ? WithoutInterrupts(apply) : apply());
    for (const absl::Status& status : statuses) {
      if (!status.ok()) run_.failures.emplace_back(status.message());
    }
    return absl::OkStatus();
  }

  absl::Status Apply(size_t index, const JobOutcome<Fixed>& outcome) {
    const ModuleInput& module = modules_.modules()[index];
    if (outcome.malformed) return Failed(module.Name(), ": ", outcome.malformed->message);
    const Fixed& fixed = *outcome.result;
    if (fixed.is_refused) return absl::OkStatus();
    if (WantsEveryModule() || (request_.in_place && !fixed.change.empty()))
      SPVFIT_RETURN_IF_ERROR(Write(module, fixed.bytes));
    run_.changes[index] = fixed.change;
    if (!run_.targets.empty() && !module.part && !fixed.bytes.empty())
      modules_.Replace(index, fixed.bytes);
    return absl::OkStatus();
  }

  absl::Status CopyUnchanged(size_t index) {
    if (!WantsEveryModule()) return absl::OkStatus();
    const ModuleInput& module = modules_.modules()[index];
    SPVFIT_ASSIGN_OR_RETURN(const std::string bytes, module.Read(project_.files()));
    return Write(module, bytes);
  }

  absl::Status Write(const ModuleInput& module, std::string_view bytes) {
    if (module.part || bytes.empty()) {
      return Invalid(module.Name(),
                     " lies inside a larger file, which is not rewritten; fix the module that it "
                     "was made from");
    }
    if (request_.returns_modules) {
      run_.returned.emplace_back(module.Name(), bytes);
      return absl::OkStatus();
    }
    if (module.file.piped && !request_.output)
      return Invalid(module.Name(), " is a pipe, which cannot be fixed in place; use -o");
    const std::string destination = Destination(module);
    std::error_code reported_by_the_write;
    if (into_directory_)
      fs::create_directories(NativePath(destination).parent_path(), reported_by_the_write);
    return WriteAtomically(destination, [&](std::ostream& out) { out << bytes; }, module.file.path);
  }

  const FixRequest& request_;
  const Project& project_;
  RunnerOptions options_;
  FixRun run_;
  ModuleRun modules_;
  // What the request asks of every module, and then what each is fixed for.
  FixGoal goal_;
  std::vector<std::optional<FixGoal>> goals_;
  bool into_directory_ = false;
};

}  // namespace

absl::StatusOr<FixRun> Engine::Fix(const FixRequest& request) const {
  SPVFIT_ASSIGN_OR_RETURN(const auto project, Project::Open(files, request.selection));
  return Fixer(request, *project, options).Run();
}

}  // namespace spvfit
