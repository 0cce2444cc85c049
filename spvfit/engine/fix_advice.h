// Tells what `spvfit fix` would achieve, and only after trying it.

#pragma once

#include <cstddef>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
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

// For each of some extracted modules, by position: whether `spvfit fix --to-version` can give it
// the version, for Vulkan. The answers are cached. An array is never rewritten, and so gets false.
absl::StatusOr<std::vector<bool>> CanBeBroughtTo(Version version, std::span<const size_t> positions,
                                                 ModuleRun& modules);

}  // namespace spvfit
