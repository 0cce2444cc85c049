// A rewrite says one thing in another way, for a version or a device that does not take the first.
// It never changes what the module does. What it cannot rewrite it leaves alone, for the needs of
// the patched module to show. Each is safe on an ill-typed module, and no two edit one instruction.

#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "rules/edit/patch.h"
#include "rules/needs/declarations.h"
#include "rules/needs/validity.h"
#include "rules/rewrite/device_goal.h"

namespace spvfit {

struct RewriteContext {
  const Module& module;
  const Declared& declared;
  Version to;
  const DeviceGoal& devices;

  // Whether the module goes from a version that has what `since` brought to one that does not.
  bool Loses(Version since) const { return declared.version >= since && to < since; }
  bool Crosses(Version since) const { return (declared.version >= since) != (to >= since); }
  bool Lacks(Extension extension) const { return devices.lacking.extensions.contains(extension); }

  Fault FaultAt(Instruction it, std::string message) const {
    return {.message = std::move(message), .site = module.SiteOf(it)};
  }
};

// Why the module cannot have the version, if the needs of the patched module would not show it.
using Obstacle = std::optional<Fault>;

struct Rewrite {
  enum Kind : uint8_t {
    // Takes away words that have no effect, which leaves a valid module valid.
    kDrops,
    kRestates,
  };

  // A noun phrase, to follow "dropped" or "rewrote".
  std::string_view what;
  Kind kind = kRestates;
  Obstacle (*run)(const RewriteContext&, Patch&) = nullptr;
};

namespace rewrites {
#define SPVFIT_REWRITE(name) extern const Rewrite name;
#include "rules/rewrite/rewrites.inc"
#undef SPVFIT_REWRITE
}  // namespace rewrites

std::span<const Rewrite* const> AllRewrites();

struct RewriteResult {
  // Those that changed something.
  std::vector<const Rewrite*> applied;
  // If this is set, the patch is of no use.
  Obstacle obstacle;
};

// Runs every rewrite, and sets the version. Declarations that become needed or needless are left.
RewriteResult RunRewrites(const RewriteContext& context, Patch& patch);

}  // namespace spvfit
