// SPIR-V 3.2.19, "Decoration": these promise the optimizer something, or allow it something. A
// module that does without them computes a result that was allowed before.

#include "analyzer/query/types.h"
#include "rules/rewrite/rewrite.h"

namespace spvfit {
namespace {

using spv::Decoration;

// SPIR-V 4.42, "Changes from Version 1.5".
bool TakesFastMathSince16(Op opcode) {
  return opcode == Op::OpFNegate || opcode == Op::OpOrdered || opcode == Op::OpUnordered ||
         (opcode >= Op::OpFOrdEqual && opcode <= Op::OpFUnordGreaterThanEqual);
}

bool IsUnwanted(const RewriteContext& context, Instruction it) {
  const Instruction target = context.module.Def(it.arg(0));
  const auto decoration = it.arg<Decoration>(1);
  switch (decoration) {
    case Decoration::UniformId:
    case Decoration::AlignmentId:
    case Decoration::MaxByteOffset:
    case Decoration::MaxByteOffsetId:
      return context.to <
                 FindEnumerant(OperandKind::kDecoration, decoration)->requirement().min_version ||
             (context.declared.is_kernel && decoration == Decoration::UniformId &&
              context.Loses(k1_6));
    case Decoration::Uniform:
      // Only UniformDecoration, of 1.6, lets a kernel have it.
      return context.declared.is_kernel && context.Loses(k1_6);
    case Decoration::NoSignedWrap:
    case Decoration::NoUnsignedWrap:
      return context.Loses(k1_4) ||
             (context.to < k1_4 && context.Lacks(Extension::SPV_KHR_no_integer_wrap_decoration));
    case Decoration::NonWritable: {
      const spv::StorageClass storage = StorageClassOf(context.module.ResultType(target));
      return context.to < k1_4 &&
             (storage == spv::StorageClass::Private || storage == spv::StorageClass::Function);
    }
    case Decoration::FPFastMathMode:
      // Under FloatControls2 it may also forbid something.
      return context.Loses(k1_6) && TakesFastMathSince16(target.opcode()) &&
             !context.declared.enabled.contains(Capability::FloatControls2);
    default:
      return false;
  }
}

Obstacle Run(const RewriteContext& context, Patch& patch) {
  context.module.ForEach({Op::OpDecorate, Op::OpDecorateId}, [&](Instruction it) {
    if (IsUnwanted(context, it)) patch.Remove(it);
  });
  return {};
}

}  // namespace

const Rewrite rewrites::kPromises = {"decorations that only guide the optimizer", Rewrite::kDrops,
                                     Run};

}  // namespace spvfit
