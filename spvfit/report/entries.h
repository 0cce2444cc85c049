// Which findings a report shows, and which of them it shows as one.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "spvfit/report/causes.h"
#include "spvfit/report/format.h"

namespace spvfit {

// What the parts of one report share.
struct ReportContext {
  ReportContext() = default;
  explicit ReportContext(std::span<const Target> run_targets) : targets(run_targets) {}
  ReportContext(const CheckRun& run, WriteOptions write_options);

  // Whether a finding is of the cause or the rule that the options name, if they name one.
  bool IsOfCause(const Finding& finding) const;
  // A report that cannot set waived findings apart leaves them out unless asked.
  bool Shows(const Finding& finding) const {
    return IsOfCause(finding) && (options.verbose || finding.waiver.empty());
  }

  std::span<const Target> targets;
  WriteOptions options;
  Subjects cause_subjects;
};

// The modules, and then the groups.
std::vector<const ModuleResult*> UnitsOf(const RunResult& run);
// Those, and then the configuration if it has findings.
std::vector<const ModuleResult*> ResultsOf(const CheckRun& run);

// One item of a report: a finding, with every target and every module that has the same one.
struct Entry {
  // The first of them.
  const Finding* finding;
  // None if the finding holds whatever the target.
  std::vector<size_t> targets;
  // Several only if they are permutations of one source, or the finding is on one line of a file
  // that they all include.
  std::vector<const ModuleResult*> modules;
  // The macros that cause the finding, as alternatives. None if every permutation has the finding.
  std::vector<std::string> conditions;

  const ModuleResult& module() const { return *modules.front(); }
  // The module that the finding's location is in.
  const ModuleName& owner() const { return module().OwnerOf(*finding); }
};

Entry Alone(const ModuleResult& module, const Finding& finding);

// The findings of one module that the context shows, gravest first.
std::vector<Entry> EntriesOf(const ReportContext& context, const ModuleResult& module);

// Makes one entry of those that several permutations of a source have in common.
void MergePermutations(std::span<const ModuleResult> modules, std::vector<Entry>& entries);

// For each entry, the position of the first that says the same of the same line, in another module
// or, failing that, in itself. Each module's entries must be consecutive.
std::vector<size_t> FindRepeats(std::span<const Entry> entries);

// Those of all the run's results, in order. One that several modules share comes with the first.
std::vector<Entry> EntriesOf(const ReportContext& context, const CheckRun& run);

}  // namespace spvfit
