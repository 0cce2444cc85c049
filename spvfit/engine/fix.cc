#include <filesystem>

#include "rules/findings/fault_finding.h"
#include "spvfit/engine/engine.h"
#include "spvfit/engine/module_run.h"
#include "spvfit/engine/outputs.h"
#include "spvfit/engine/unmatched.h"
#include "support/files/paths.h"
#include "support/os/native_path.h"
#include "support/os/output.h"
#include "support/text/errors.h"

namespace spvfit {
namespace {

namespace fs = std::filesystem;

Finding Refusal(const Fault& fault) {
  Finding finding = FindingFor(fault);
  finding.rule = &rules::kInvalidModule;
  finding.help = "declarations alone cannot mend this, so nothing was written";
  return finding;
}

class Fixer {
 public:
  Fixer(const FixRequest& request, const Project& project, const RunnerOptions& options)
      : request_(request), project_(project), modules_(project, options, run_) {}

  absl::StatusOr<FixRun> Run() && {
    SPVFIT_ASSIGN_OR_RETURN(const std::vector<Target> targets,
                            project_.LoadTargets(request_.profiles));
    // A fixed module is as large as the module, and is needed once.
    modules_.runner().StopCaching();
    SPVFIT_RETURN_IF_ERROR(modules_.FindModules(ModuleRun::Sources::kLeaveAlone));
    AddAsFailures(project_, FindUnmatchedSources(project_, modules_), run_);
    SPVFIT_RETURN_IF_ERROR(PlanDestinations());

    SPVFIT_RETURN_IF_ERROR(modules_.Extract(
        {.validation = ExtractOptions::Validation::kNone,
         .measures = ExtractOptions::Measures::kNone},
        {[](size_t /*index*/, const auto& needs) { return CheckResult{ReadingNotes(*needs)}; }}));

    std::vector<Task<FixJob>> tasks;
    for (size_t i = 0; i < run_.modules.size(); ++i) {
      if (modules_.IsModule(i))
        tasks.push_back(
            {&modules_.modules()[i], {modules_.ReadOptionsOf(i), IsForVulkan(targets)}});
    }
    std::vector<JobRunner::Outcome<FixJob>> outcomes(run_.modules.size());
    SPVFIT_RETURN_IF_ERROR(
        modules_.runner().Run<FixJob>(tasks, [&](size_t task, const auto& outcome) {
          const size_t index = tasks[task].module - modules_.modules().data();
          outcomes[index] = outcome;
          if (outcome->result && outcome->result->refusal)
            run_.modules[index].findings = {Refusal(*outcome->result->refusal)};
        }));
    // Describing reads the modules again, so it comes before any is replaced.
    SPVFIT_RETURN_IF_ERROR(modules_.Describe());

    run_.written = request_.output || request_.in_place;
    run_.changes.resize(outcomes.size());
    for (size_t i = 0; i < outcomes.size(); ++i) {
      if (const absl::Status status = outcomes[i] ? Apply(i, *outcomes[i]) : absl::OkStatus();
          !status.ok())
        run_.failures.emplace_back(status.message());
    }
    return std::move(run_);
  }

 private:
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

  absl::Status Apply(size_t index, const JobOutcome<Fixed>& outcome) {
    const ModuleInput& module = modules_.modules()[index];
    if (outcome.malformed) return Failed(module.Name(), ": ", outcome.malformed->message);
    const Fixed& fixed = *outcome.result;
    if (fixed.refusal) return absl::OkStatus();
    if (request_.output || (request_.in_place && (!fixed.edit.empty() || fixed.trimmed != 0)))
      SPVFIT_RETURN_IF_ERROR(Write(module, fixed.bytes));
    run_.changes[index] = {fixed.edit.add, fixed.edit.remove, fixed.trimmed};
    return absl::OkStatus();
  }

  absl::Status Write(const ModuleInput& module, std::string_view bytes) const {
    if (module.part || bytes.empty()) {
      return Invalid(module.Name(),
                     " lies inside a larger file, which is not rewritten; fix the module that it "
                     "was made from");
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
  FixRun run_;
  ModuleRun modules_;
  bool into_directory_ = false;
};

}  // namespace

absl::StatusOr<FixRun> Engine::Fix(const FixRequest& request) const {
  SPVFIT_ASSIGN_OR_RETURN(const auto project, Project::Open(files, request.selection));
  return Fixer(request, *project, options).Run();
}

}  // namespace spvfit
