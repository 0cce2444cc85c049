#include "analyzer/query/uses.h"

#include <numeric>

#include "analyzer/module/operands.h"

namespace spvfit {

Uses::Uses(const Module& module) : starts_(module.id_limit() + 2) {
  // A counting sort. Each id's count is stored two slots later, so that after summing and filling,
  // the id's own slot holds the start of its uses.
  for (Instruction it = module.First(); it; it = module.Next(it)) {
    ForEachUsedId(module, it, [&](Id id) { ++starts_[id + 2]; });
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  users_.resize(starts_.back());
  for (Instruction it = module.First(); it; it = module.Next(it)) {
    ForEachUsedId(module, it, [&](Id id) { users_[starts_[id + 1]++] = it; });
  }
}

}  // namespace spvfit
