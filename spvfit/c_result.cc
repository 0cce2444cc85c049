#include "spvfit/c_result.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "absl/strings/str_join.h"
#include "rules/findings/rule.h"

namespace spvfit {
namespace {

static_assert(static_cast<int>(Severity::kError) == SPVFIT_ERROR &&
              static_cast<int>(Severity::kWarning) == SPVFIT_WARNING &&
              static_cast<int>(Severity::kNote) == SPVFIT_NOTE);

template <typename T>
const T* IfAny(const std::optional<T>& value) {
  return value ? &*value : nullptr;
}

// What was not judged never fits.
int VerdictOf(const RunResult& run) {
  Verdict worst = Verdict::kNotUsed;
  bool is_judged = false;
  for (size_t unit = 0; unit < run.unit_count(); ++unit) {
    for (const Verdict verdict : run.Unit(unit).verdicts) worst = std::max(worst, verdict);
    is_judged |= !run.Unit(unit).verdicts.empty();
  }
  if (!run.failures.empty()) return SPVFIT_UNKNOWN;
  if (worst == Verdict::kDoesNotFit) return SPVFIT_DOES_NOT_FIT;
  return worst == Verdict::kUnknown || !is_judged || !run.unchecked.empty() ? SPVFIT_UNKNOWN
                                                                            : SPVFIT_FITS;
}

}  // namespace

LibraryResult::LibraryResult(std::string failure)
    : LibraryResult({.failures = {std::move(failure)}}, {}, "") {}

LibraryResult::LibraryResult(RunResult run, std::span<const Target> targets, std::string report,
                             bool has_other_errors)
    : spvfit_result{}, run_(std::move(run)) {
  const int of_findings = has_other_errors || run_.HasErrors() ? SPVFIT_FINDINGS : SPVFIT_CLEAN;
  status = run_.failures.empty() ? of_findings : SPVFIT_FAILED;
  verdict = VerdictOf(run_);
  json = Keep(std::move(report)).c_str();
  error = Keep(absl::StrJoin(run_.failures, "\n")).c_str();
  for (size_t unit = 0; unit < run_.unit_count(); ++unit) {
    for (const Finding& finding : run_.Unit(unit).findings)
      AddFinding(run_.Unit(unit), finding, targets);
  }
  findings = finding_list_.data();
  modules = module_list_.data();
}

void LibraryResult::AddFinding(const ModuleResult& owner, const Finding& finding,
                               std::span<const Target> targets) {
  std::vector<const char*>& notes = notes_.emplace_back();
  notes.reserve(finding.notes.size() + 1);
  for (const std::string& note : finding.notes) notes.push_back(note.c_str());
  notes.push_back(nullptr);
  findings_.push_back(
      {.rule = Keep(std::string(finding.rule->name)).c_str(),
       .severity = static_cast<int>(finding.severity),
       .subject = finding.subject.c_str(),
       .message = finding.message.c_str(),
       .module = owner.OwnerOf(finding).path.c_str(),
       .profile = finding.target ? Keep(targets[*finding.target].name()).c_str() : "",
       .entry_point = finding.entry_point.c_str(),
       .vuid = finding.vuid.c_str(),
       .help = finding.help.c_str(),
       .notes = notes.data(),
       .needed = IfAny(finding.needed),
       .allowed = IfAny(finding.allowed),
       .offset = IfAny(finding.location.offset),
       .file = finding.location.file.c_str(),
       .line = finding.location.line});
  finding_list_.insert(finding_list_.end() - 1, &findings_.back());
}

void LibraryResult::AddModule(std::string name, std::string bytes) {
  const std::string& kept = Keep(std::move(bytes));
  modules_.push_back({Keep(std::move(name)).c_str(), kept.data(), kept.size()});
  module_list_.insert(module_list_.end() - 1, &modules_.back());
  modules = module_list_.data();
}

}  // namespace spvfit
