#pragma once

// What the engine's runs return, and what the writers take.

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "profiles/model/target.h"
#include "rules/findings/finding.h"
#include "rules/needs/module_needs.h"
#include "rules/views/enable/plan.h"
#include "rules/views/usage/usage.h"
#include "rules/views/why/why.h"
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

// One input and its findings. Only `check` gives verdicts.
struct ModuleResult : CheckResult {
  std::string path;
  Origin origin;

  // JSON gives a module's symbol apart from its path.
  const std::string& JsonPath() const {
    return origin.symbol.empty() ? path : origin.path_by_offset;
  }
};

// What every run has.
struct RunResult {
  // Sorted by path.
  std::vector<ModuleResult> modules;
  // What makes the run itself wrong, although there are results to report.
  std::vector<std::string> failures;
  // What the run was pointed at but passed over, and why.
  std::vector<std::string> notices;
  std::vector<UncheckedSource> unchecked;

  bool HasErrors() const {
    return std::ranges::any_of(modules, [](const ModuleResult& it) {
      return std::ranges::any_of(it.findings, &Finding::is_error);
    });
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
  DevicePlan plan;
  // For each of the plan's askers, its position in `modules`. The other modules are left out.
  std::vector<size_t> planned;
};

struct FixRun : RunResult {
  struct Change {
    Names added;
    Names removed;
    // Bytes that followed the last instruction.
    size_t trimmed = 0;
  };

  // One for each of `modules`; empty for a module that was refused or could not be written.
  std::vector<Change> changes;
  // False for a dry run.
  bool written = false;
};

struct LockRun : RunResult {
  std::string file;
  // False if a finding or a failure left the file as it was.
  bool written = false;
};

}  // namespace spvfit
