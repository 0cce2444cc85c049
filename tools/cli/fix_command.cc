#include "tools/cli/fix_command.h"

#include <filesystem>
#include <set>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "rules/fix/fix.h"
#include "rules/lint/check.h"
#include "spvfit/report/text.h"
#include "support/os/files.h"
#include "support/os/output.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

namespace fs = std::filesystem;

class Fixer {
 public:
  explicit Fixer(const FixCommand& command)
      : command_(command),
        into_directory_(command.output &&
                        (command.modules.paths.size() != 1 || command.output->ends_with('/') ||
                         command.modules.paths.front().starts_with('@') ||
                         IsDirectory(command.modules.paths.front()) ||
                         IsDirectory(*command.output))) {}

  // Two inputs of one name would overwrite each other in an output directory.
  absl::Status CheckDestinations(std::span<const Input> inputs) const {
    if (!into_directory_) return {};
    std::set<std::string> destinations;
    for (const Input& input : inputs) {
      if (!destinations.insert(Destination(input)).second) {
        return Invalid("two inputs would both be written to ", Destination(input));
      }
    }
    return {};
  }

  void FixOne(const LoadedModule& module, Outcome& outcome) const {
    const auto result = Fix(module.source, module.analysis, module.bytes, module.validator_crashed);
    if (const auto* findings = std::get_if<Findings>(&result)) {
      Refuse(*findings, outcome);
      return;
    }
    const auto& fixed = std::get<Fixed>(result);
    outcome.pieces = {FindingsText({}, outcome.path, ReadingNotes(module.source, module.analysis))};
    const bool writes = command_.output || (command_.in_place && !fixed.edit.empty());
    if (writes && (module.input.part || fixed.bytes.empty())) {
      outcome.failure = absl::StrCat(outcome.path,
                                     " lies inside a larger file, which is not rewritten; fix the "
                                     "module that it was made from");
    } else if (writes && module.input.piped && !command_.output) {
      outcome.failure =
          absl::StrCat(outcome.path, " is a pipe, which cannot be fixed in place; use -o");
    } else if (writes) {
      const fs::path destination = Destination(module.input);
      std::error_code reported_by_the_write;
      if (into_directory_) fs::create_directories(destination.parent_path(), reported_by_the_write);
      outcome.failure =
          WriteAtomically(destination, Rope(fixed.bytes), module.input.path).message();
    }
    if (outcome.failure.empty()) outcome.pieces.front() += Describe(outcome.path, fixed.edit);
  }

  static void Refuse(const Findings& findings, Outcome& outcome) {
    outcome.Count(findings);
    outcome.pieces = {FindingsText({}, outcome.path, findings)};
  }

 private:
  static bool IsDirectory(const std::string& path) {
    std::error_code absent;
    return fs::is_directory(path, absent);
  }

  std::string Destination(const Input& input) const {
    return into_directory_ ? (fs::path(command_.output.value_or("")) / input.relative_path).string()
                           : command_.output.value_or(input.path);
  }

  std::string Describe(std::string_view path, const Edit& edit) const {
    const bool writes = command_.output || command_.in_place;
    std::string text;
    const auto add = [&](std::string_view verb, const Names& names) {
      if (!names.empty())
        absl::StrAppend(&text, Printable(path), ": ", verb, " ", absl::StrJoin(names.List(), " "),
                        "\n");
    };
    add(writes ? "added" : "would add", edit.add);
    add(writes ? "removed" : "would remove", edit.remove);
    return text;
  }

  const FixCommand& command_;
  bool into_directory_;
};

}  // namespace

ExitStatus Run(const FixCommand& command) {
  if (!command.output && !command.in_place && !command.dry_run)
    return Fail("fix needs one of -o, --in-place and --dry-run; see --help");
  auto config = LoadConfig(command.modules);
  if (!config.ok()) return Fail(config.status());
  // What a module declares holds for every specialization.
  config->specs.clear();
  const Fixer fixer(command);
  const ModuleHandler handler = {
      .on_module = [&](const LoadedModule& module,
                       Outcome& outcome) { fixer.FixOne(module, outcome); },
      .on_malformed = [](const LoadFault& fault,
                         Outcome& outcome) { Fixer::Refuse(Reject(fault, {}).findings, outcome); },
      .vet = [&](std::span<const Input> inputs) { return fixer.CheckDestinations(inputs); },
  };
  const auto result = RunOnModules(command.modules, *config, handler);
  if (!result.ok()) return Fail(result.status());
  const std::string report = Concatenated(result->outcomes, 0);
  if (command.output && IsStandardOutput(*command.output)) {
    PrintAside(report);
    return Conclude(*result, {});
  }
  return Conclude(*result,
                  report.empty() && result->failures.empty() ? "Nothing to change.\n" : report);
}

}  // namespace spvfit
