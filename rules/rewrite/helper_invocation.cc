// SPIR-V 4.42, "Changes from Version 1.5": from 1.6 on, a volatile load of HelperInvocation shows a
// demotion. Before, only OpIsHelperInvocationEXT does (SPV_EXT_demote_to_helper_invocation).

#include "rules/rewrite/rewrite.h"

namespace spvfit {
namespace {

Obstacle Run(const RewriteContext& context, Patch& /*patch*/) {
  const Module& module = context.module;
  if (!context.Crosses(k1_6) || !module.Has(Op::OpDemoteToHelperInvocation)) return {};
  for (const Decorations::Entry& entry : module.decorations().All(spv::Decoration::BuiltIn)) {
    if (entry.value == WordOf(spv::BuiltIn::HelperInvocation))
      return context.FaultAt(
          entry.instruction,
          "BuiltIn HelperInvocation shows OpDemoteToHelperInvocation only from SPIR-V 1.6 on");
  }
  return {};
}

}  // namespace

const Rewrite rewrites::kHelperInvocation = {.run = Run};

}  // namespace spvfit
