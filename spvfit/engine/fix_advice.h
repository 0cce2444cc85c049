// Tells what `spvfit fix` would achieve, and only after trying it.

#pragma once

#include <cstddef>
#include <mutex>
#include <optional>
#include <vector>

#include "absl/status/status.h"
#include "spvfit/engine/module_run.h"

namespace spvfit {

class FixAdvisor {
 public:
  // `run` gets the advice. Its targets must be in place before the first Review().
  FixAdvisor(const CheckRequest& request, ModuleRun& modules, CheckRun& run)
      : request_(request), modules_(modules), run_(run) {}

  // Takes the offer of `spvfit fix` out of the findings of a module that it would not write, and
  // notes the fixes that may be enough. It may be called from several threads.
  void Review(size_t index, const ModuleNeeds& needs, CheckResult& result);

  // Tries those fixes, and records the targets that each module would then fit.
  // `parts` are those that the modules were extracted with.
  absl::Status TryFixes(const ExtractOptions& parts);

 private:
  struct Trial {
    size_t module = 0;
    FixTrial fix;
    // The one that `--profile` would name; empty for a plain fix.
    std::optional<size_t> target;
  };

  bool PlainFixIsForVulkan() const;
  std::vector<Trial> TrialsFor(size_t index, const ModuleNeeds& needs,
                               const CheckResult& result) const;
  void Record(const Trial& trial, const ModuleNeeds& fixed);

  const CheckRequest& request_;
  ModuleRun& modules_;
  CheckRun& run_;
  std::mutex mutex_;
  std::vector<Trial> trials_;
};

// Whether `spvfit fix` would write the module: it is no source, array or part of a larger file.
bool IsOwnFile(const ModuleInput& module, const ModuleNeeds& needs);

}  // namespace spvfit
