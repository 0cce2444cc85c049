// SPIR-V 3.3.11, OpBitcast: before 1.5, only SPV_KHR_physical_storage_buffer casts between a
// pointer and a vector, and that extension is for shaders.

#include "analyzer/query/types.h"
#include "rules/rewrite/rewrite.h"

namespace spvfit {
namespace {

Obstacle Run(const RewriteContext& context, Patch& /*patch*/) {
  const Module& module = context.module;
  if (!context.Loses(k1_5) || !context.declared.is_kernel) return {};
  for (const Instruction it : module.All(Op::OpBitcast)) {
    const Instruction to = module.ResultType(it);
    const Instruction from = module.TypeOf(it.arg(0));
    if (IsPointer(to) ? IsVector(from) : IsVector(to) && IsPointer(from))
      return context.FaultAt(it, "OpBitcast between a pointer and a vector needs SPIR-V 1.5");
  }
  return {};
}

}  // namespace

const Rewrite rewrites::kPointerCasts = {.run = Run};

}  // namespace spvfit
