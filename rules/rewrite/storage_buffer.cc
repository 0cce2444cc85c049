// SPV_KHR_storage_buffer_storage_class: without it, and before 1.3, a storage buffer is a
// BufferBlock in the Uniform class (Vulkan, "Shader Resource and Storage Class Correspondence").

#include <algorithm>

#include "absl/container/flat_hash_set.h"
#include "analyzer/query/types.h"
#include "rules/rewrite/rewrite.h"

namespace spvfit {
namespace {

using enum Capability;
using spv::StorageClass;

// Their rules name the StorageBuffer class.
bool RestsOnTheClass(const Declared& declared) {
  return !(declared.enabled & CapabilitySet{VariablePointersStorageBuffer, StorageBuffer8BitAccess,
                                            UntypedPointersKHR, CooperativeMatrixKHR,
                                            CooperativeMatrixNV, RawAccessChainsNV})
              .empty();
}

Obstacle Run(const RewriteContext& context, Patch& patch) {
  const Module& module = context.module;
  if (context.to >= k1_3 || !context.Lacks(Extension::SPV_KHR_storage_buffer_storage_class) ||
      RestsOnTheClass(context.declared))
    return {};
  absl::flat_hash_set<Id> buffers;
  absl::flat_hash_set<Id> others;
  for (const Instruction it : module.All(Op::OpVariable)) {
    (VariableClass(it) == StorageClass::StorageBuffer ? buffers : others)
        .insert(WithoutArrays(module, DataTypeOf(module, it)).result_id());
  }
  // One struct cannot be both kinds of block, nor can the structs of one decoration group.
  const auto blocks = module.decorations().All(spv::Decoration::Block);
  if (std::ranges::any_of(blocks, [&](const Decorations::Entry& it) {
        return buffers.contains(it.target) &&
               (others.contains(it.target) || it.instruction.arg(0) != it.target);
      }))
    return {};

  for (const Decorations::Entry& it : blocks) {
    if (buffers.contains(it.target))
      patch.Replace(it.instruction, Op::OpDecorate,
                    {it.target, WordOf(spv::Decoration::BufferBlock)});
  }
  module.ForEach({Op::OpTypePointer, Op::OpVariable}, [&](Instruction it) {
    if (it.arg<StorageClass>(0) != StorageClass::StorageBuffer) return;
    Operands operands = OperandsOf(it);
    operands[it.info().first_arg() - 1] = WordOf(StorageClass::Uniform);
    patch.Replace(it, it.opcode(), operands);
  });
  return {};
}

}  // namespace

const Rewrite rewrites::kStorageBuffer = {"the StorageBuffer class as Uniform with BufferBlock",
                                          Rewrite::kRestates, Run};

}  // namespace spvfit
