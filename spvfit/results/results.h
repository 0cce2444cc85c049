#pragma once

// What the engine's runs return, and what the writers take.

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "profiles/model/target.h"
#include "rules/findings/finding.h"
#include "rules/fix/change.h"
#include "rules/needs/module_needs.h"
#include "rules/views/enable/plan.h"
#include "rules/views/enable/tier_plans.h"
#include "rules/views/usage/usage.h"
#include "rules/views/why/why.h"
#include "spvfit/groups/entries.h"
#include "spvfit/sources/macros.h"

namespace spvfit {

// Where a module lies, for reports that point into files.
struct Origin {
  // Without the "#OFFSET" or "#NAME" that the module's path may have.
  std::string file;
  // Of its first byte in the file; empty if the file holds it as text, or is its source.
  std::optional<size_t> start;
  // What tells the module from the other permutations of its source.
  Macros permutation;
  // What glslang compiled it for, and whether spvfit chose that.
  std::string_view target;
  bool is_target_chosen = false;
  // Both are empty unless a symbol or an array names the module.
  std::string symbol;
  std::string path_by_offset;
};

// A source that the run found and did not compile.
struct UncheckedSource {
  enum Reason : uint8_t { kBesideBinary, kNoCompiler, kNoStage, kNotFixable };
  std::string path;
  Reason reason;
};

// What reports call a module, and where it lies.
struct ModuleName {
  std::string path;
  Origin origin;
  // The targets, by position, that each would fit once `spvfit fix --profile` was given that one.
  std::vector<size_t> fits_once_fixed_for;

  // JSON gives a module's symbol apart from its path.
  const std::string& JsonPath() const {
    return origin.symbol.empty() ? path : origin.path_by_offset;
  }
};

// One input and its findings. Only `check` gives verdicts.
//
// A pipeline or a link has one too, so that every report shows its findings in the same way. Its
// findings are those that no member has alone, its verdicts take in the members', and its path
// joins theirs.
struct ModuleResult : CheckResult, ModuleName {
  // Empty for a module.
  std::optional<GroupKind> kind;
  // By their positions among the run's modules, in the group's order.
  std::vector<std::pair<size_t, ModuleName>> members;

  const ModuleName& MemberOf(const FindingSide& side) const {
    return std::ranges::find(members, side.module, &std::pair<size_t, ModuleName>::first)->second;
  }
  // The module that a finding's location is in.
  const ModuleName& OwnerOf(const Finding& finding) const {
    return finding.sides.empty() ? *this : MemberOf(finding.sides.front());
  }
};

// What every run has.
struct RunResult {
  // Sorted by path.
  std::vector<ModuleResult> modules;
  // The pipelines and the links.
  std::vector<ModuleResult> groups;
  // What makes the run itself wrong, although there are results to report.
  std::vector<std::string> failures;
  // What the run was pointed at but passed over, and why.
  std::vector<std::string> notices;
  std::vector<UncheckedSource> unchecked;

  // A unit is a module or, counting on from the last of those, a group.
  size_t unit_count() const { return modules.size() + groups.size(); }
  ModuleResult& Unit(size_t unit) {
    return unit < modules.size() ? modules[unit] : groups[unit - modules.size()];
  }
  const ModuleResult& Unit(size_t unit) const {
    return unit < modules.size() ? modules[unit] : groups[unit - modules.size()];
  }

  bool HasErrors() const {
    const auto has_errors = [](const ModuleResult& it) {
      return std::ranges::any_of(it.findings, &Finding::is_error);
    };
    return std::ranges::any_of(modules, has_errors) || std::ranges::any_of(groups, has_errors);
  }
};

struct CheckRun : RunResult {
  std::vector<Target> targets;
  // The configuration file, if it has findings of its own. It has no verdicts.
  std::optional<ModuleResult> configuration;
};

struct NeedsRun : RunResult {
  struct Entry {
    // Its variants have only usage; null for an input that is no module.
    std::shared_ptr<const ModuleNeeds> needs;
    // One for each of the module's entry points.
    Usages usages;
    std::vector<Why> why;
    // Of the code that no entry point reaches.
    Usage library_usage;
  };

  // One for each of `modules`.
  std::vector<Entry> entries;
  // Whether the needs hold each instruction's triple.
  bool per_op = false;
  // The name that `why` traces; empty if none was asked for.
  std::string why_name;
};

struct EnableRun : RunResult {
  // The one target that the modules' findings refer to: the fullest device at the plan's version.
  std::vector<Target> targets;
  // For the modules that every device uses.
  DevicePlan plan;
  std::vector<TierPlan> tiers;
  // The unit of each asker, in all of the plans. The other units are left out.
  std::vector<size_t> planned;

  bool HasConflicts() const {
    return !plan.conflicts.empty() || std::ranges::any_of(tiers, [](const TierPlan& it) {
      return !it.plan.conflicts.empty();
    });
  }
};

struct FixRun : RunResult {
  // One for each of `modules`; empty for a module that was refused or could not be written.
  std::vector<ModuleChange> changes;
  // The devices that the modules were to fit. The modules' verdicts are then those of the results.
  std::vector<Target> targets;
  // If they were asked for: the name and the bytes of each module that was not refused.
  std::vector<std::pair<std::string, std::string>> returned;
  // False for a dry run.
  bool written = false;
};

struct LockRun : RunResult {
  std::string file;
  size_t recorded_modules = 0;
  size_t recorded_pipelines = 0;
  // False if a finding or a failure left the file as it was.
  bool written = false;
};

}  // namespace spvfit
