#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "absl/functional/function_ref.h"
#include "rules/judge/check.h"
#include "spvfit/engine/grouped_modules.h"
#include "spvfit/engine/links.h"
#include "spvfit/engine/project.h"
#include "spvfit/engine/variant_settings.h"

namespace spvfit {

// The steps that every command takes with a project's modules: extract their needs, and describe
// the findings that the command makes of those.
class ModuleRun {
 public:
  // `result` gets an entry for each module, and the run's failures.
  ModuleRun(const Project& project, const RunnerOptions& options, RunResult& result)
      : project_(project),
        jobs_(options.jobs),
        runner_(project.files(), options),
        result_(result),
        settings_(project) {}

  // The targets that the needs will be judged against, which named variants may take values from.
  // Call one of these before Extract(). The targets need not outlive the call.
  void SetTargets(std::span<const Target> targets) { settings_.SetTargets(targets); }
  absl::Status SetConfiguredTargets();
  const VariantSettings& settings() const { return settings_; }

  enum class Sources : uint8_t { kCompile, kLeaveAlone };
  absl::Status FindModules(Sources sources = Sources::kCompile,
                           Companions companions = Companions::kLeaveOut);
  std::span<const ModuleInput> modules() const { return found_.modules; }
  const Found& found() const { return found_; }

  struct Visitor {
    // Both give the module's findings. They are called from several threads, in any order.
    absl::FunctionRef<CheckResult(size_t index, const std::shared_ptr<const ModuleNeeds>&)>
        on_module;
    // If this is not set, the input is rejected as with no target.
    std::function<CheckResult(size_t index, Finding)> on_malformed;
  };
  // `options` names the parts of the needs; the rest of it comes from the project.
  absl::Status Extract(const ExtractOptions& options, const Visitor& visitor);

  // Empty until Extract() has run.
  const LinkPlan& link_plan() const { return link_plan_; }

  // The job that Extract() gives a module.
  ExtractJob JobFor(size_t index, const ExtractOptions& options) const;

  // Gives the findings their locations and notes, and likewise the chains, which are by module.
  absl::Status Describe(std::span<const std::span<Why>> chains = {});

  // From now on, a module that is a whole file has these bytes in place of the file's.
  void Replace(size_t index, std::string bytes);

  // False for an input that Extract() could not read.
  bool IsModule(size_t index) const { return seen_[index].is_module; }
  // For jobs that read a module again, as Extract() read it.
  ReadOptions ReadOptionsOf(size_t index) const {
    return {.assembly_version = seen_[index].version, .is_part = modules()[index].part.has_value()};
  }
  JobRunner& runner() { return runner_; }

  // The positions of the configuration's values that some module has a constant for.
  std::set<size_t> MatchedConfiguredSpecs() const;

 private:
  // What is kept of a module's needs once they have been visited.
  struct Seen {
    // A pipeline has it.
    bool is_stage = false;
    bool is_module = false;
    // Of assembly text.
    std::optional<Version> version;
    std::vector<size_t> matched_settings;
    bool has_named_entry_point = false;
    bool has_debug_strings = false;
    // The values of each variant, if any were set.
    std::vector<Specialization> variants;
    std::string refusal;
    std::string failure;
  };

  void Take(size_t index, const JobRunner::Outcome<ExtractJob>& outcome, const Visitor& visitor);
  void AddUnmatchedOptions();
  // Lines within one part of a file are counted in the whole file.
  void PlaceInFile(size_t index, Location& location) const;

  const Project& project_;
  size_t jobs_;
  JobRunner runner_;
  RunResult& result_;
  VariantSettings settings_;
  std::optional<Version> assembly_version_;
  Found found_;
  LinkPlan link_plan_;
  std::vector<Seen> seen_;
};

}  // namespace spvfit
