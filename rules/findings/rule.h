#pragma once

// A rule turns a module's needs, and perhaps a target, into findings.

#include <string_view>

#include "profiles/model/target.h"
#include "rules/findings/reporter.h"
#include "rules/needs/lock_entry.h"
#include "rules/needs/module_needs.h"

namespace spvfit {

struct ModuleFacts {
  const ModuleNeeds& needs;
  // Under the API that the run judges.
  const SpirvValidity& validity;
  // With a lock file: what would be recorded of the module today, and what is, which may be null.
  const LockEntry* current = nullptr;
  const LockEntry* locked = nullptr;
};

struct FitFacts {
  const ModuleNeeds& needs;
  const SpirvValidity& validity;
  const VariantNeeds& variant;
  const Target& target;

  // Visits one list of each entry point's device needs, as `visit(entry_point, need)`. The
  // library's needs come last, as those of a kernel without a name.
  template <typename Need, typename Visit>
  void ForEach(std::vector<Need> DeviceNeeds::* list, const Visit& visit) const {
    for (size_t i = 0; i < variant.entry_points.size(); ++i) {
      for (const Need& need : variant.entry_points[i].*list) visit(needs.entry_points[i], need);
    }
    for (const Need& need : variant.library.*list)
      visit(EntryPointNeeds{.model = spv::ExecutionModel::Kernel}, need);
  }
};

struct Rule {
  std::string_view name;
  Severity severity = Severity::kError;
  // What an error of this rule makes of the verdict: of its target, or with none, of them all.
  Verdict verdict = Verdict::kDoesNotFit;
  // Left out of the report unless it is asked for or decides a verdict.
  bool advice = false;
  // Whether a finding leaves the later rules unrun for its target, since they would follow from it.
  enum Finality : uint8_t { kNotFinal, kFinalIfReported, kFinal };
  Finality finality = kNotFinal;
  std::string_view summary;
  // Paragraphs of Markdown: why it matters, and what to do.
  std::string_view explanation;

  void (*check_module)(const ModuleFacts& facts, Reporter& out) = nullptr;
  void (*check_fit)(const FitFacts& facts, Reporter& out) = nullptr;
  // Runs once for each variant, if there is any target or any value was set.
  void (*check_variant)(const VariantNeeds& variant, Reporter& out) = nullptr;
  // As check_variant, in place of check_fit where the run has no target.
  void (*check_without_target)(const VariantNeeds& variant, Reporter& out) = nullptr;
};

namespace rules {
#define SPVFIT_RULE(name) extern const Rule name;
#include "rules/findings/rules.inc"
#undef SPVFIT_RULE
}  // namespace rules

}  // namespace spvfit
