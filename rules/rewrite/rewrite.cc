#include "rules/rewrite/rewrite.h"

#include <array>

namespace spvfit {
namespace {

constexpr std::array kRewrites = {
#define SPVFIT_REWRITE(name) &rewrites::name,
#include "rules/rewrite/rewrites.inc"
#undef SPVFIT_REWRITE
};

}  // namespace

std::span<const Rewrite* const> AllRewrites() { return kRewrites; }

RewriteResult RunRewrites(const RewriteContext& context, Patch& patch) {
  RewriteResult result;
  patch.SetVersion(context.to);
  for (const Rewrite* rewrite : kRewrites) {
    const size_t steps = patch.steps();
    result.obstacle = rewrite->run(context, patch);
    if (patch.too_long()) {
      result.obstacle =
          context.FaultAt(patch.too_long(), "an instruction would have more than 65,535 words");
    }
    if (result.obstacle) break;
    if (patch.steps() != steps) result.applied.push_back(rewrite);
  }
  return result;
}

}  // namespace spvfit
