// VUID-StandaloneSpirv-SubgroupVoteKHR-07951: Vulkan 1.0, which is what SPIR-V 1.0 is chosen for,
// has subgroups only through two extensions.

#include "absl/strings/str_cat.h"
#include "analyzer/query/constants.h"
#include "rules/rewrite/rewrite.h"

namespace spvfit {
namespace {

Obstacle Run(const RewriteContext& context, Patch& /*patch*/) {
  const Module& module = context.module;
  const CapabilitySet& declared = context.declared.capabilities;
  if (!context.Loses(k1_1) || context.declared.is_kernel ||
      declared.contains(Capability::SubgroupVoteKHR) ||
      declared.contains(Capability::SubgroupBallotKHR))
    return {};
  Obstacle obstacle;
  module.ForEach({Op::OpControlBarrier, Op::OpMemoryBarrier}, [&](Instruction it) {
    const Id memory_scope = it.arg(it.is(Op::OpControlBarrier) ? 1 : 0);
    if (!obstacle && FixedValue(module, memory_scope) == WordOf(spv::Scope::Subgroup))
      obstacle = context.FaultAt(
          it, absl::StrCat(NameOf(it.opcode()), " has Subgroup scope, which Vulkan 1.0 lacks"));
  });
  return obstacle;
}

}  // namespace

const Rewrite rewrites::kSubgroupScope = {.run = Run};

}  // namespace spvfit
