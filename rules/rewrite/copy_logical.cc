// SPIR-V 3.3.12, OpCopyLogical: missing before 1.4.

#include "rules/rewrite/piecewise.h"
#include "rules/rewrite/rewrite.h"

namespace spvfit {
namespace {

Obstacle Run(const RewriteContext& context, Patch& patch) {
  if (context.to >= k1_4) return {};
  const auto is_whole = [](const Piece& it) { return it.type == it.source_type; };
  const auto compute = [](const Piece& it) { return it.sources.front(); };
  for (const Instruction it : context.module.All(Op::OpCopyLogical)) {
    if (Obstacle obstacle = RewritePiecewise(context, it, {it.arg(0)}, {is_whole, compute}, patch))
      return obstacle;
  }
  return {};
}

}  // namespace

const Rewrite rewrites::kCopyLogical = {"OpCopyLogical as a copy of each part", Rewrite::kRestates,
                                        Run};

}  // namespace spvfit
