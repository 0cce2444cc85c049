// SPIR-V 3.2.22, "Loop Control": those that 1.1 and 1.4 brought are hints, or promises about the
// loop. None changes what it computes.

#include <cstddef>

#include "rules/rewrite/rewrite.h"

namespace spvfit {
namespace {

// Among OpLoopMerge's operands, after its two labels.
constexpr size_t kMaskPosition = 2;

void RewriteOne(Instruction it, Version to, Patch& patch) {
  const Operands operands = OperandsOf(it);
  const uint32_t mask = operands[kMaskPosition];
  if (mask == 0) return;
  Operands kept = {operands[0], operands[1], 0};
  size_t next = kMaskPosition + 1;
  for (const Token& bit : InfoOf(OperandKind::kLoopControl).enumerants()) {
    if ((mask & bit.value) == 0) continue;
    const Version since = bit.requirement().min_version;
    if (since <= to || since == kNoVersion) {
      kept[kMaskPosition] |= bit.value;
      for (size_t i = 0; i < bit.operand_count; ++i) kept.push_back(it.arg(next + i));
    }
    next += bit.operand_count;
  }
  if (kept[kMaskPosition] != mask) patch.Replace(it, it.opcode(), kept);
}

Obstacle Run(const RewriteContext& context, Patch& patch) {
  for (const Instruction it : context.module.All(Op::OpLoopMerge))
    RewriteOne(it, context.to, patch);
  return {};
}

}  // namespace

const Rewrite rewrites::kLoopControls = {"loop controls that only guide the optimizer",
                                         Rewrite::kDrops, Run};

}  // namespace spvfit
