// SPIR-V 3.3.2, OpModuleProcessed: missing before 1.1, and without any effect.

#include "rules/rewrite/rewrite.h"

namespace spvfit {
namespace {

Obstacle Run(const RewriteContext& context, Patch& patch) {
  if (context.to >= k1_1) return {};
  for (const Instruction it : context.module.All(Op::OpModuleProcessed)) patch.Remove(it);
  return {};
}

}  // namespace

const Rewrite rewrites::kModuleProcessed = {"OpModuleProcessed", Rewrite::kDrops, Run};

}  // namespace spvfit
