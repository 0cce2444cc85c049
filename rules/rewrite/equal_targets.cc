// SPIR-V 3.3.17, OpBranchConditional: from 1.6 on, its two labels must differ.

#include "absl/container/flat_hash_map.h"
#include "rules/rewrite/rewrite.h"

namespace spvfit {
namespace {

Obstacle Run(const RewriteContext& context, Patch& patch) {
  const Module& module = context.module;
  if (context.to < k1_6) return {};
  // By the offset of the branch that each belongs to.
  absl::flat_hash_map<size_t, Instruction> merges;
  for (const Instruction it : module.All(Op::OpSelectionMerge))
    merges[module.ByteOffset(module.Next(it))] = it;
  for (const Instruction it : module.All(Op::OpBranchConditional)) {
    if (it.arg(1) != it.arg(2)) continue;
    // OpBranch heads no selection, and a selection with a body may be what its branches leave.
    if (const auto merge = merges.find(module.ByteOffset(it)); merge != merges.end()) {
      if (merge->second.arg(0) != it.arg(1)) continue;
      patch.Remove(merge->second);
    }
    patch.Replace(it, Op::OpBranch, {it.arg(1)});
  }
  return {};
}

}  // namespace

const Rewrite rewrites::kEqualTargets = {"conditional branches with equal targets as OpBranch",
                                         Rewrite::kRestates, Run};

}  // namespace spvfit
