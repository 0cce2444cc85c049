#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/statusor.h"
#include "spvfit/engine/group_run.h"
#include "spvfit/engine/module_run.h"

namespace spvfit {

// A module's own needs cover all its links. These are its verdicts within each one, so that a
// kernel that calls a library's floats is not failed by another that calls its doubles.
class LinkVerdicts {
 public:
  LinkVerdicts() = default;
  // The modules must have been extracted with `parts`, and kept in `groups`.
  static absl::StatusOr<LinkVerdicts> Find(ModuleRun& modules, const GroupRun& groups,
                                           const ExtractOptions& parts,
                                           std::span<const Target> targets);

  // By target, the worst of a link's members; empty for a pipeline, or a link that is not judged.
  std::span<const Verdict> OfMembers(size_t group) const;

  // The worst of a library's verdicts in the links that a target uses; kNotUsed if it uses none.
  // Empty for a module with entry points, or in no link.
  std::optional<Verdict> OfLibrary(size_t module, size_t target,
                                   absl::FunctionRef<bool(size_t group)> is_used) const;

 private:
  // By group, then by module, then by target.
  std::map<size_t, std::map<size_t, std::vector<Verdict>>> verdicts_;
  std::map<size_t, std::vector<Verdict>> worst_by_group_;
  std::map<size_t, std::vector<size_t>> links_of_library_;
};

}  // namespace spvfit
