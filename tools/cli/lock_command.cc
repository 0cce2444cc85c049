#include "tools/cli/lock_command.h"

#include <filesystem>

#include "rules/lint/check.h"
#include "spvfit/config/lock_file.h"
#include "spvfit/report/text.h"
#include "support/os/files.h"
#include "support/os/output.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

namespace fs = std::filesystem;
using Entries = std::map<std::string, std::string>;

enum Piece : uint8_t { kFindings, kKey, kEntry };

std::string_view FileOfKey(std::string_view key) { return key.substr(0, key.rfind("#module")); }

// What the file holds now, less the modules that are gone. A run over some modules keeps the rest.
absl::StatusOr<Entries> Surviving(const std::string& file) {
  const auto text = ReadFile(file, kMaxLockBytes);
  if (absl::IsNotFound(text.status()) || (text.ok() && text->empty())) return Entries();
  if (!text.ok()) return text.status();
  const auto lock = ParseLock(*text, file);
  if (!lock.ok()) return lock.status();
  Entries entries;
  for (const auto& [path, footprint] : *lock) {
    const auto exists = [&](std::string_view name) {
      std::error_code absent;
      return fs::exists(fs::path(file).parent_path() / name, absent);
    };
    if (exists(path) || exists(FileOfKey(path))) entries[path] = LockEntry(path, footprint);
  }
  return entries;
}

}  // namespace

ExitStatus Run(const LockCommand& command) {
  const auto config = LoadConfig(command.modules);
  if (!config.ok()) return Fail(config.status());
  const std::string file = command.lock_file.value_or(config->lock_file.value_or(""));
  if (file.empty())
    return Fail("name the lock file with --lock-file, or with `lock_file` in spvfit.yaml");
  auto entries = Surviving(file);
  if (!entries.ok()) return Fail(entries.status());

  const auto record = [](const Findings& findings, Outcome& outcome) {
    outcome.Count(findings);
    outcome.pieces = {FindingsText({}, outcome.path, findings), "", ""};
  };
  const ModuleHandler handler = {
      .on_module =
          [&](const LoadedModule& module, Outcome& outcome) {
            const Analysis& analysis = module.analysis;
            const Validation validation =
                module.validator_crashed ? Validation{.crashed = true}
                                         : ValidateModule(analysis, !analysis.declared.is_kernel);
            record(RunRules({{&rules::kInvalidModule}}, {module.source, analysis, validation}),
                   outcome);
            outcome.pieces[kKey] = LockKey(file, module.input.StableName());
            outcome.pieces[kEntry] = LockEntry(
                outcome.pieces[kKey], MeasureFootprint(analysis, validation, module.variants));
          },
      .on_malformed = [&](const LoadFault& fault,
                          Outcome& outcome) { record(Reject(fault, {}).findings, outcome); },
  };
  const auto result = RunOnModules(command.modules, *config, handler);
  if (!result.ok()) return Fail(result.status());

  const std::string findings = Concatenated(result->outcomes, kFindings);
  if (!findings.empty() || !result->failures.empty())
    return Conclude(*result, absl::StrCat(findings, Printable(file), " was left as it was.\n"));
  // A file may now hold fewer modules than it did.
  std::set<std::string_view> covered;
  for (const Outcome& outcome : result->outcomes) covered.insert(FileOfKey(outcome.pieces[kKey]));
  std::erase_if(*entries,
                [&](const auto& entry) { return covered.contains(FileOfKey(entry.first)); });
  for (const Outcome& outcome : result->outcomes)
    (*entries)[outcome.pieces[kKey]] = outcome.pieces[kEntry];
  if (const absl::Status written = WriteAtomically(file, Rope(LockText(*entries))); !written.ok())
    return Fail(written);
  return Print(absl::StrCat("Recorded the needs of ", Counted(result->outcomes.size(), "module"),
                            " in ", Printable(file), ".\n"));
}

}  // namespace spvfit
