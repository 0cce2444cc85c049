#include "analyzer/query/pointers.h"

#include "analyzer/query/types.h"

namespace spvfit {
namespace {

Instruction EarlierDef(const Module& module, Id id, Instruction user) {
  const Instruction definition = module.Def(id);
  return definition && definition < user ? definition : Instruction();
}

}  // namespace

AccessChain AccessChain::Of(const Module& module, Instruction it) {
  const auto typed = [&](size_t first_index) {
    return AccessChain{it.arg(0), PointeeOf(module, module.TypeOf(it.arg(0))),
                       it.args(first_index)};
  };
  const auto untyped = [&](size_t first_index) {
    return AccessChain{it.arg(1), module.Def(it.arg(0)), it.args(first_index)};
  };
  switch (it.opcode()) {
    case Op::OpAccessChain:
    case Op::OpInBoundsAccessChain:
      return typed(1);
    case Op::OpPtrAccessChain:
    case Op::OpInBoundsPtrAccessChain:
      return typed(2);
    case Op::OpUntypedAccessChainKHR:
    case Op::OpUntypedInBoundsAccessChainKHR:
      return untyped(2);
    case Op::OpUntypedPtrAccessChainKHR:
    case Op::OpUntypedInBoundsPtrAccessChainKHR:
      return untyped(3);
    default:
      return {};
  }
}

Instruction BasePointerOf(const Module& module, Instruction pointer) {
  const bool from_first_operand = pointer.is(Op::OpCopyObject) ||
                                  pointer.is(Op::OpImageTexelPointer) ||
                                  pointer.is(Op::OpRawAccessChainNV);
  return EarlierDef(
      module, from_first_operand ? pointer.arg(0) : AccessChain::Of(module, pointer).base, pointer);
}

Instruction RootPointerOf(const Module& module, Instruction pointer) {
  while (const Instruction base = BasePointerOf(module, pointer)) pointer = base;
  return pointer;
}

Instruction DescriptorSourceOf(const Module& module, Instruction it) {
  const bool loads_descriptor = it.is(Op::OpLoad) && StorageClassOf(module.TypeOf(it.arg(0))) ==
                                                         spv::StorageClass::UniformConstant;
  if (loads_descriptor || it.is(Op::OpSampledImage) || it.is(Op::OpImage))
    return EarlierDef(module, it.arg(0), it);
  return BasePointerOf(module, it);
}

}  // namespace spvfit
