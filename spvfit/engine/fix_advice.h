// Keeps `check` from promising more than `spvfit fix` would do.

#pragma once

#include <cstddef>

#include "absl/status/status.h"
#include "spvfit/engine/module_run.h"

namespace spvfit {

class FixAdvisor {
 public:
  // `run` gets the advice. Its targets must be in place before the first Review().
  FixAdvisor(const CheckRequest& request, ModuleRun& modules, CheckRun& run)
      : request_(request), modules_(modules), run_(run) {}

  // Takes the offer of `spvfit fix` out of the findings of a module that it would not write. It may
  // be called from several threads.
  void Review(size_t index, const ModuleNeeds& needs, CheckResult& result);

  // Tries the fixes that may be enough, and records the targets that each module would then fit.
  // `parts` are those that the modules were extracted with.
  absl::Status TryFixes(const ExtractOptions& parts);

 private:
  bool PlainFixIsForVulkan() const;

  const CheckRequest& request_;
  ModuleRun& modules_;
  CheckRun& run_;
};

}  // namespace spvfit
