// SPIR-V 3.3.7, OpSpecConstantOp: a shader's UConvert is missing before 1.4, but for an extension
// of one vendor's. SConvert truncates alike, and differs only in the bits that it adds.

#include <cstdint>

#include "analyzer/query/types.h"
#include "rules/rewrite/piecewise.h"
#include "rules/rewrite/rewrite.h"

namespace spvfit {
namespace {

constexpr uint32_t kWordBits = 32;
constexpr uint32_t kMostComponents = 16;

// Inserts a constant whose components have their lowest `bits` set.
Id InsertMask(const Module& module, Instruction it, uint32_t bits, Patch& patch) {
  const Instruction type = module.ResultType(it);
  const Instruction scalar = ScalarOf(module, type);
  const Id mask = patch.NewId();
  Operands operands = {scalar.result_id(), mask, UINT32_MAX >> (kWordBits - bits)};
  if (WidthOf(scalar) > kWordBits) operands.push_back(0);
  patch.InsertBefore(it, Op::OpConstant, operands);
  if (scalar == type) return mask;
  operands = {type.result_id(), patch.NewId()};
  operands.insert(operands.end(), ComponentCount(type), mask);
  patch.InsertBefore(it, Op::OpConstantComposite, operands);
  return operands[1];
}

Obstacle Run(const RewriteContext& context, Patch& patch) {
  const Module& module = context.module;
  if (!context.Loses(k1_4) || context.declared.is_kernel) return {};
  for (const Instruction it : module.All(Op::OpSpecConstantOp)) {
    if (it.arg<Op>(0) != Op::OpUConvert) continue;
    const Instruction type = module.ResultType(it);
    const uint32_t from = WidthOf(ScalarOf(module, module.TypeOf(it.arg(1))));
    const uint32_t to = WidthOf(ScalarOf(module, type));
    if (to < from) {
      patch.Replace(it, it.opcode(),
                    {it.type_id(), it.result_id(), WordOf(Op::OpSConvert), it.arg(1)});
    } else if (from != 0 && from <= kWordBits && to <= 2 * kWordBits &&
               ComponentCount(type) <= kMostComponents) {
      const Id extended = InsertOperation(it, Op::OpSConvert, type, {it.arg(1)}, patch);
      const Id mask = InsertMask(module, it, from, patch);
      patch.Replace(it, it.opcode(),
                    {it.type_id(), it.result_id(), WordOf(Op::OpBitwiseAnd), extended, mask});
    }
  }
  return {};
}

}  // namespace

const Rewrite rewrites::kSpecConversion = {"UConvert in OpSpecConstantOp as SConvert",
                                           Rewrite::kRestates, Run};

}  // namespace spvfit
