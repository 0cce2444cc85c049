// Writable resources in graphics stages. The rules go by decorations, not by what is written.

#include <algorithm>

#include "analyzer/query/descriptors.h"
#include "rules/measure/pass.h"

namespace spvfit {
namespace {

using Model = spv::ExecutionModel;
using spv::StorageClass;

bool IsStorageResource(DescriptorKind kind) {
  return kind == DescriptorKind::kStorageBuffer || kind == DescriptorKind::kStorageImage ||
         kind == DescriptorKind::kStorageTexelBuffer || kind == DescriptorKind::kTensor;
}

// Compilers mark either the variable or every member of its block.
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

// The earliest instruction that may write through a descriptor; null if none does.
Instruction FirstWrite(const Stage& stage) {
  Instruction first;
  const auto visit = [&](Instruction it) {
    const Instruction target = stage.module.TypeOf(it.arg(0));
    const StorageClass storage = StorageClassOf(target);
    const bool to_resource = !IsPointer(target) || storage == StorageClass::StorageBuffer ||
                             storage == StorageClass::Uniform || storage == StorageClass::Image;
    if (to_resource && !it.is(Op::OpAtomicLoad) && (!first || it < first)) first = it;
  };
  stage.ForEach({Op::OpStore, Op::OpCopyMemory, Op::OpCopyMemorySized, Op::OpImageWrite,
                 Op::OpTensorWriteARM, Op::OpCooperativeMatrixStoreKHR,
                 Op::OpCooperativeMatrixStoreNV, Op::OpCooperativeVectorStoreNV},
                visit);
  stage.ForEach(OpcodeClass::kAtomic, visit);
  return first;
}

void Run(const Stage& stage, DeviceNeeds& needs) {
  const bool fragment = stage.Is({Model::Fragment});
  if (!fragment && !stage.Is({Model::Vertex, Model::TessellationControl,
                              Model::TessellationEvaluation, Model::Geometry}))
    return;
  std::vector<Instruction> writable;
  std::ranges::copy_if(stage.variables(), std::back_inserter(writable), [&](Instruction it) {
    return IsStorageResource(DescriptorKindOf(stage.module, it)) && !IsReadOnly(stage.module, it);
  });
  if (writable.empty()) return;
  const Instruction write = FirstWrite(stage);
  needs.features.push_back(
      {.any_of = {fragment ? vk::Feature::fragmentStoresAndAtomics
                           : vk::Feature::vertexPipelineStoresAndAtomics},
       .what = fragment ? "a writable buffer or image in a fragment shader"
                        : "a writable buffer or image in a vertex, tessellation or geometry shader",
       .vuid =
           fragment ? "VUID-RuntimeSpirv-NonWritable-06340" : "VUID-RuntimeSpirv-NonWritable-06341",
       .site = stage.SiteOf(write ? write : writable.front()),
       .variables = stage.SitesOf(writable),
       .help = write ? ""
                     : "nothing writes it, so mark it read-only (`readonly` in GLSL, NonWritable "
                       "in SPIR-V)"});
}

}  // namespace

const DevicePass device_passes::kGraphicsStores = {Run};

}  // namespace spvfit
