// The readers of spvfit.yaml and of lock files.

#include "spvfit/config/config.h"

#include <tuple>
#include <vector>

#include "spvfit/groups/grouping.h"
#include "spvfit/lock/lock_file.h"
#include "tools/dev/fuzz/target.h"

namespace spvfit {

void Fuzz(std::string_view input) {
  if (const auto config = ParseConfig(input, "project/spvfit.yaml"); config.ok()) {
    std::ignore = MatchesAny(config->exclude, "shaders/blur.spv");
    static const std::vector<Groupable> kModules = {
        {"a", {"shaders/a.vert"}},
        {"b", {"shaders/a.frag", "shaders/a.frag#Q=1"}, {{"Q", "1"}}},
        {"c", {"shaders/rt/b.comp"}}};
    if (const auto grouping = GroupModules(config->grouping, kModules); grouping.ok())
      std::ignore = Narrowed(*grouping, WithCompanions(*grouping, {true, false, false}));
  }
  if (const auto lock = ParseLock(input, "spvfit.lock"); lock.ok()) {
    Require(ParseLock(LockText(*lock), "again.lock").ok(), "a rewritten lock file can be read");
  }
}

}  // namespace spvfit
