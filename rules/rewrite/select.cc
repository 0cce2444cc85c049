// SPIR-V 3.3.15, OpSelect: before 1.4 it picks among scalars and pointers, or among the components
// of vectors with a condition for each.

#include <span>

#include "analyzer/query/constants.h"
#include "analyzer/query/types.h"
#include "rules/rewrite/piecewise.h"
#include "rules/rewrite/rewrite.h"

namespace spvfit {
namespace {

// Inserts a vector with a scalar condition in each component.
Id Spread(const Module& module, Instruction it, Id condition, Instruction vector, Patch& patch) {
  const uint32_t count = ComponentCount(vector);
  const Id result = patch.NewId();
  Operands operands = {patch.TypeWith(Op::OpTypeVector, {module.Def(condition).type_id(), count}),
                       result};
  operands.insert(operands.end(), count, condition);
  patch.InsertBefore(it, Op::OpCompositeConstruct, operands);
  return result;
}

Obstacle RewriteOne(const RewriteContext& context, Instruction it, Patch& patch) {
  const Module& module = context.module;
  const std::span<const Id> args = it.args(IsConstant(it) ? 1 : 0);
  const Instruction type = module.ResultType(it);
  if (args.size() != 3 || PartsOf(type).empty() || IsVector(module.TypeOf(args[0]))) return {};
  // A constant cannot use a new type of vector, which is declared after all constants.
  const auto is_spread = [&](Instruction part) {
    constexpr uint32_t kMostComponents = 16;
    return part.is(Op::OpTypeVector) && ComponentCount(part) <= kMostComponents && !IsConstant(it);
  };
  const auto condition_for = [&](Instruction part) {
    return is_spread(part) ? Spread(module, it, args[0], part, patch) : args[0];
  };
  if (is_spread(type)) {
    patch.Replace(it, Op::OpSelect,
                  {it.type_id(), it.result_id(), condition_for(type), args[1], args[2]});
    return {};
  }
  const auto is_whole = [&](const Piece& piece) {
    return is_spread(piece.type) ||
           (PartsOf(piece.type).empty() && !piece.type.is(Op::OpTypeStruct));
  };
  const auto compute = [&](const Piece& piece) {
    return InsertOperation(it, Op::OpSelect, piece.type,
                           {condition_for(piece.type), piece.sources[0], piece.sources[1]}, patch);
  };
  return RewritePiecewise(context, it, {args[1], args[2]}, {is_whole, compute}, patch);
}

Obstacle Run(const RewriteContext& context, Patch& patch) {
  Obstacle obstacle;
  if (context.to >= k1_4) return obstacle;
  context.module.ForEach({Op::OpSpecConstantOp, Op::OpSelect}, [&](Instruction it) {
    if (!obstacle &&
        (it.is(Op::OpSelect) || (it.arg<Op>(0) == Op::OpSelect && context.Loses(k1_4))))
      obstacle = RewriteOne(context, it, patch);
  });
  return obstacle;
}

}  // namespace

const Rewrite rewrites::kSelect = {"OpSelect of a composite as a choice for each part",
                                   Rewrite::kRestates, Run};

}  // namespace spvfit
