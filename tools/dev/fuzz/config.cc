// The readers of spvfit.yaml and of lock files.

#include "spvfit/config/config.h"

#include <tuple>

#include "spvfit/lock/lock_file.h"
#include "tools/dev/fuzz/target.h"

namespace spvfit {

void Fuzz(std::string_view input) {
  if (const auto config = ParseConfig(input, "project/spvfit.yaml"); config.ok())
    std::ignore = MatchesAny(config->exclude, "shaders/blur.spv");
  if (const auto lock = ParseLock(input, "spvfit.lock"); lock.ok()) {
    Require(ParseLock(LockText(*lock), "again.lock").ok(), "a rewritten lock file can be read");
  }
}

}  // namespace spvfit
