#include "rules/measure/resources.h"

#include <algorithm>
#include <tuple>

namespace spvfit {

std::vector<BoundVariable> FindBoundVariables(const Stage& stage) {
  const Decorations& decorations = stage.module.decorations();
  std::vector<BoundVariable> bound;
  for (const Instruction variable : stage.variables()) {
    const auto binding = decorations.Find(variable.result_id(), spv::Decoration::Binding);
    if (!binding) continue;
    bound.push_back(
        {decorations.Find(variable.result_id(), spv::Decoration::DescriptorSet).value_or(0),
         *binding,
         DescriptorKindOf(stage.module, variable),
         {stage.SiteOf(variable), stage.layouts[DataTypeOf(stage.module, variable)].elements}});
  }
  std::ranges::sort(bound, {}, [](const BoundVariable& it) {
    return std::tuple(it.set, it.binding, it.term.variable);
  });
  return bound;
}

bool IsReadOnly(const Module& module, Instruction variable) {
  const Decorations& decorations = module.decorations();
  if (decorations.Has(variable.result_id(), spv::Decoration::NonWritable)) return true;
  const Instruction block = WithoutArrays(module, DataTypeOf(module, variable));
  if (!block.is(Op::OpTypeStruct)) return false;
  for (uint32_t member = 0; member < PartsOf(block).size(); ++member) {
    if (!decorations.Has(block.result_id(), spv::Decoration::NonWritable, member)) return false;
  }
  return true;
}

std::vector<Instruction> FindResourceWrites(const Stage& stage) {
  using spv::StorageClass;
  std::vector<Instruction> writes;
  const auto visit = [&](Instruction it) {
    const Instruction target = stage.module.TypeOf(it.arg(0));
    const StorageClass storage = StorageClassOf(target);
    const bool to_resource = !IsPointer(target) || storage == StorageClass::StorageBuffer ||
                             storage == StorageClass::PhysicalStorageBuffer ||
                             storage == StorageClass::Uniform || storage == StorageClass::Image;
    if (to_resource && !it.is(Op::OpAtomicLoad) && stage.Reaches(it)) writes.push_back(it);
  };
  stage.ForEachCandidate(
      {Op::OpStore, Op::OpCopyMemory, Op::OpCopyMemorySized, Op::OpImageWrite, Op::OpTensorWriteARM,
       Op::OpCooperativeMatrixStoreKHR, Op::OpCooperativeMatrixStoreNV,
       Op::OpCooperativeMatrixStoreTensorNV, Op::OpCooperativeVectorStoreNV,
       Op::OpCooperativeVectorOuterProductAccumulateNV,
       Op::OpCooperativeVectorReduceSumAccumulateNV},
      visit);
  stage.ForEachCandidate(OpcodeClass::kAtomic, visit);
  std::ranges::sort(writes);
  return writes;
}

}  // namespace spvfit
