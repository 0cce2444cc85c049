// The operation inside OpSpecConstantOp (SPIR-V 3.3.7).

#include "rules/infer/pass.h"

namespace spvfit {
namespace {

using enum Capability;

bool OnlyInKernels(Op operation) {
  switch (operation) {
    case Op::OpConvertFToS:
    case Op::OpConvertSToF:
    case Op::OpConvertFToU:
    case Op::OpConvertUToF:
    case Op::OpConvertPtrToU:
    case Op::OpConvertUToPtr:
    case Op::OpGenericCastToPtr:
    case Op::OpPtrCastToGeneric:
    case Op::OpBitcast:
    case Op::OpFNegate:
    case Op::OpFAdd:
    case Op::OpFSub:
    case Op::OpFMul:
    case Op::OpFDiv:
    case Op::OpFRem:
    case Op::OpFMod:
    case Op::OpAccessChain:
    case Op::OpInBoundsAccessChain:
    case Op::OpPtrAccessChain:
    case Op::OpInBoundsPtrAccessChain:
    // SPV_KHR_untyped_pointers.
    case Op::OpUntypedAccessChainKHR:
    case Op::OpUntypedInBoundsAccessChainKHR:
    case Op::OpUntypedPtrAccessChainKHR:
    case Op::OpUntypedInBoundsPtrAccessChainKHR:
      return true;
    default:
      return false;
  }
}

void Run(const PassContext& context, NeedList& needs) {
  for (const Instruction it : context.module.All(Op::OpSpecConstantOp)) {
    const Op operation = it.arg<Op>(0);
    const OpcodeInfo* info = FindOpcode(operation);
    if (info == nullptr) continue;
    if (info->token.requires_anything())
      needs.Add(it, info->token.name(), info->token.requirement());
    if (OnlyInKernels(operation))
      needs.Require(it, "a float or pointer operation in OpSpecConstantOp", {Kernel});
    if (operation == Op::OpQuantizeToF16)
      needs.Require(it, "QuantizeToF16 in OpSpecConstantOp", {Shader});
    if (operation == Op::OpUConvert && !context.declared.is_kernel) {
      needs.Add(it, "UConvert in OpSpecConstantOp",
                {.min_version = k1_4, .extensions = {Extension::SPV_AMD_gpu_shader_int16}});
    }
  }
}

}  // namespace

const Pass passes::kSpecConstantOperations = {"spec constant operations", Run};

}  // namespace spvfit
