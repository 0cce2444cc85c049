// SPIR-V 3.3.8, OpCopyMemory and OpCopyMemorySized: before 1.4, one set of memory operands serves
// both the target and the source.

#include <algorithm>
#include <optional>
#include <vector>

#include "analyzer/module/operands.h"
#include "analyzer/query/types.h"
#include "rules/rewrite/rewrite.h"

namespace spvfit {
namespace {

using Mask = spv::MemoryAccessMask;

// Each a mask and the words that belong to it.
std::vector<Operands> SetsOf(const Module& module, Instruction copy) {
  std::vector<Operands> sets;
  ForEachOperand(module, copy, [&](const Operand& operand) {
    if (operand.spec.kind == OperandKind::kMemoryAccess) sets.emplace_back();
    if (!sets.empty()) sets.back().push_back(operand.words[0]);
  });
  return sets;
}

// One set that forbids all that either does, and promises only what both do.
std::optional<Operands> Merged(const Operands& a, const Operands& b) {
  if (a == b) return a;
  constexpr uint32_t kMergeable =
      WordOf(Mask::Volatile) | WordOf(Mask::Aligned) | WordOf(Mask::Nontemporal);
  if (((a[0] | b[0]) & ~kMergeable) != 0) return std::nullopt;
  Operands merged = {(a[0] & b[0]) | ((a[0] | b[0]) & WordOf(Mask::Volatile))};
  if (a.size() > 1 && b.size() > 1) merged.push_back(std::min(a[1], b[1]));
  return merged;
}

Operands Joined(Operands first, const Operands& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

void RewriteOne(const Module& module, Instruction it, Patch& patch) {
  const std::vector<Operands> sets = SetsOf(module, it);
  if (sets.size() != 2) return;
  const Instruction type = PointeeOf(module, module.TypeOf(it.arg(1)));
  if (it.is(Op::OpCopyMemory) && sets[0] != sets[1] && type) {
    const Id value = patch.NewId();
    patch.InsertBefore(it, Op::OpLoad, Joined({type.result_id(), value, it.arg(1)}, sets[1]));
    patch.Replace(it, Op::OpStore, Joined({it.arg(0), value}, sets[0]));
  } else if (const std::optional<Operands> merged = Merged(sets[0], sets[1])) {
    Operands operands = OperandsOf(it);
    operands.resize(operands.size() - sets[0].size() - sets[1].size());
    patch.Replace(it, it.opcode(), Joined(operands, *merged));
  }
}

Obstacle Run(const RewriteContext& context, Patch& patch) {
  if (context.to >= k1_4) return {};
  context.module.ForEach({Op::OpCopyMemory, Op::OpCopyMemorySized},
                         [&](Instruction it) { RewriteOne(context.module, it, patch); });
  return {};
}

}  // namespace

const Rewrite rewrites::kCopyMemory = {"copies that had two sets of memory operands",
                                       Rewrite::kRestates, Run};

}  // namespace spvfit
