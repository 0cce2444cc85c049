// Tells which steps of `reach` `spvfit fix` can take, and only after trying it.

#pragma once

#include <atomic>
#include <cstddef>
#include <deque>
#include <span>
#include <string>
#include <vector>

#include "rules/reach/steps.h"
#include "spvfit/engine/group_run.h"
#include "spvfit/results/reach.h"

namespace spvfit {

// Trying a fix costs as much as checking the module, so a step with more modules is not tried.
inline constexpr size_t kMostModulesTried = 32;

class ReachFixAdvisor {
 public:
  ReachFixAdvisor(ModuleRun& modules, const GroupRun& groups)
      : modules_(modules), groups_(groups) {}

  // `named` gets the advice, and must stay where it is until TryFixes(). `targets` are the fleet's.
  void Review(const Step& step, const Fleet& fleet, std::span<const Target> targets,
              ReachStep& named);

  absl::Status TryFixes();

 private:
  struct Claim {
    ReachStep* step = nullptr;
    std::string help;
    // Those that every fixed module must fit.
    std::vector<const Target*> targets;
    std::atomic<bool> is_refuted = false;
  };

  Claim& Add(ReachStep& step, std::string help);
  void AddTrial(size_t module, FixGoal goal, Claim& claim);
  void ReviewVersion(std::span<const size_t> modules, Version version, ReachStep& named);

  ModuleRun& modules_;
  const GroupRun& groups_;
  std::deque<Claim> claims_;
  std::vector<Task<ExtractJob>> tasks_;
  // For each task.
  std::vector<Claim*> claim_of_;
};

}  // namespace spvfit
