#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "rules/edit/edit.h"
#include "rules/rewrite/rewrite.h"

namespace spvfit {

// A module once it is rewritten and has the declarations that it then needs. Nothing has validated
// it. This refers to the module.
class Draft {
 public:
  // With no `version`, the module keeps its own, even if that is too low for it. With neither that
  // nor `devices`, only declarations change.
  Draft(const Module& module, std::optional<Version> version,
        const std::optional<DeviceGoal>& devices);

  // Why the module cannot have the version. If this is set, nothing else is of use.
  const Obstacle& obstacle() const { return result_.obstacle; }
  std::span<const Rewrite* const> rewrites() const { return result_.applied; }

  // The two steps: `patch` makes `rewritten`, whose declarations `edit` changes.
  const Patch& patch() const { return patch_; }
  const Module& rewritten() const { return rewritten_ ? *rewritten_ : patch_.module(); }
  const Edit& edit() const { return edit_; }

  std::vector<uint32_t> Words() const { return ApplyToWords(rewritten(), edit_); }
  // What both steps together do to the declarations.
  Edit NetEdit() const;

 private:
  Patch patch_;
  RewriteResult result_;
  std::optional<Module> rewritten_;
  Edit edit_;
};

}  // namespace spvfit
