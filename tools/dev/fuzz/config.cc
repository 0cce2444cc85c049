// The readers of spvfit.yaml and of lock files.

#include "spvfit/config/config.h"

#include <tuple>

#include "spvfit/config/lock_file.h"
#include "tools/dev/fuzz/target.h"

namespace spvfit {

void Fuzz(std::string_view input) {
  if (const auto config = ParseConfig(input, "project/spvfit.yaml"); config.ok())
    std::ignore = MatchesAny(config->exclude, "shaders/blur.spv");
  if (const auto lock = ParseLock(input, "spvfit.lock"); lock.ok()) {
    std::map<std::string, std::string> entries;
    for (const auto& [path, footprint] : *lock) entries[path] = LockEntry(path, footprint);
    Require(ParseLock(LockText(entries), "again.lock").ok(), "a rewritten lock file can be read");
  }
}

}  // namespace spvfit
