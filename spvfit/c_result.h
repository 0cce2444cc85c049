// The C interface's results.

#pragma once

#include <deque>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "spvfit/results/results.h"
#include "spvfit/spvfit_c.h"

namespace spvfit {

// A spvfit_result, with all that it points to.
class LibraryResult : public spvfit_result {
 public:
  explicit LibraryResult(std::string failure);
  // `has_other_errors` is for what fails a run without being a finding of its modules.
  LibraryResult(RunResult run, std::span<const Target> targets, std::string report,
                bool has_other_errors = false);
  ~LibraryResult() = default;
  LibraryResult(const LibraryResult&) = delete;
  LibraryResult& operator=(const LibraryResult&) = delete;
  LibraryResult(LibraryResult&&) = delete;
  LibraryResult& operator=(LibraryResult&&) = delete;

  void AddModule(std::string name, std::string bytes);

 private:
  void AddFinding(const ModuleResult& owner, const Finding& finding,
                  std::span<const Target> targets);
  const std::string& Keep(std::string text) { return texts_.emplace_back(std::move(text)); }

  RunResult run_;
  // A deque never moves its items.
  std::deque<std::string> texts_;
  std::deque<std::vector<const char*>> notes_;
  std::deque<spvfit_finding> findings_;
  std::deque<spvfit_module> modules_;
  std::vector<const spvfit_finding*> finding_list_ = {nullptr};
  std::vector<const spvfit_module*> module_list_ = {nullptr};
};

}  // namespace spvfit
