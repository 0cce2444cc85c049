#include "spvfit/engine/compile.h"

#include <algorithm>
#include <memory>
#include <set>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "rules/findings/rule.h"
#include "spvfit/sources/languages.h"
#include "spvfit/sources/own_compiler.h"
#include "support/files/paths.h"
#include "support/os/temporary_directory.h"
#include "support/os/threads.h"
#include "support/text/errors.h"

namespace spvfit {
namespace {

std::shared_ptr<const Compiled> Failure(std::string_view message) {
  return std::make_shared<Compiled>(Compiled{.error = CompileError{std::string(message)}});
}

void Give(ModuleInput& module, std::shared_ptr<const Compiled> result) {
  module.size = result->bytes.size();
  module.digest = DigestOf(result->bytes);
  module.compilation->result = std::move(result);
}

// Each of these gives, for each module, why its compiler could not be started.

absl::StatusOr<std::vector<std::string>> CompileWithGlslang(std::span<ModuleInput* const> modules,
                                                            JobRunner& runner) {
  std::vector<Task<CompileJob>> tasks;
  for (ModuleInput* module : modules) {
    const Compilation& compilation = *module->compilation;
    // Until it is compiled, a module is known by what it will be made from.
    module->size = compilation.tree->size;
    module->digest = compilation.tree->digest;
    tasks.push_back(
        {module, {compilation.macros, StageOfName(module->file.path), compilation.recipe->target}});
  }
  std::vector<JobRunner::Outcome<CompileJob>> outcomes(tasks.size());
  SPVFIT_RETURN_IF_ERROR(runner.Run<CompileJob>(
      tasks, [&](size_t index, const auto& outcome) { outcomes[index] = outcome; }));
  std::vector<std::string> failures(modules.size());
  for (size_t i = 0; i < modules.size(); ++i) {
    const auto& outcome = *outcomes[i];
    if (outcome.is_unreadable) failures[i] = outcome.malformed->message;
    Give(*modules[i], outcome.result
                          ? std::shared_ptr<const Compiled>(outcomes[i], &*outcome.result)
                          : Failure(outcome.malformed->message));
  }
  return failures;
}

// A project's own compiler reads the work tree, whatever the run reads.
absl::Status CheckWorkTree(const SourceTree& tree) {
  for (const auto& file : tree.files) {
    SourceFile on_disk = {file->path};
    on_disk.Read(Disk());
    if (on_disk.digest != file->digest) {
      return Invalid(file->path,
                     " has changes that are not staged, which the compiler would read; stage or "
                     "stash them");
    }
  }
  return {};
}

absl::StatusOr<std::vector<std::string>> CompileWithCommands(const Project& project,
                                                             std::span<ModuleInput* const> modules,
                                                             size_t jobs) {
  std::vector<std::string> failures(modules.size());
  if (modules.empty()) return failures;
  if (!project.selection().run_compilers) {
    const CompilerCommand& command = *modules.front()->compilation->command;
    return Invalid(project.config().file, ":", command.line, ": ", modules.front()->file.path,
                   " is compiled by `", absl::StrJoin(command.arguments, " "),
                   "`; if you trust this project's commands, add --run-compilers");
  }
  SPVFIT_ASSIGN_OR_RETURN(const TemporaryDirectory outputs, TemporaryDirectory::Make());
  ParallelFor(modules.size(), jobs, [&](size_t i) {
    const Compilation& compilation = *modules[i]->compilation;
    const absl::Status is_current =
        project.selection().staged ? CheckWorkTree(*compilation.tree) : absl::OkStatus();
    absl::StatusOr<Compiled> compiled =
        is_current.ok()
            ? RunOwnCompiler(compilation, JoinPath(outputs.path(), absl::StrCat(i, ".spv")))
            : is_current;
    failures[i] = compiled.status().message();
    Give(*modules[i],
         compiled.ok() ? std::make_shared<Compiled>(*std::move(compiled)) : Failure(failures[i]));
  });
  return failures;
}

}  // namespace

absl::Status CompileSources(const Project& project, std::span<ModuleInput> modules,
                            JobRunner& runner, size_t jobs, std::vector<std::string>& failures) {
  std::vector<ModuleInput*> for_glslang;
  std::vector<ModuleInput*> for_commands;
  for (ModuleInput& module : modules) {
    if (module.compilation)
      (module.compilation->command != nullptr ? for_commands : for_glslang).push_back(&module);
  }
  if (for_glslang.empty() && for_commands.empty()) return {};
  SPVFIT_ASSIGN_OR_RETURN(const auto of_commands, CompileWithCommands(project, for_commands, jobs));
  SPVFIT_ASSIGN_OR_RETURN(const auto of_glslang, CompileWithGlslang(for_glslang, runner));
  std::set<std::string> distinct(of_commands.begin(), of_commands.end());
  distinct.insert(of_glslang.begin(), of_glslang.end());
  distinct.erase("");
  failures.insert(failures.end(), distinct.begin(), distinct.end());
  return {};
}

std::optional<Finding> CompileErrorOf(const ModuleInput& module) {
  if (!module.compilation) return std::nullopt;
  const std::optional<CompileError>& error = module.compilation->result->error;
  if (!error) return std::nullopt;
  Finding finding = {.message = error->message,
                     .subject = "source",
                     .notes = error->notes,
                     .stops_validation = true,
                     .rule = &rules::kCompileError,
                     .location = {.file = error->file, .line = error->line}};
  module.compilation->Place(finding.location);
  return finding;
}

}  // namespace spvfit
