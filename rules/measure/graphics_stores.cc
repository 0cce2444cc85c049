// Writable resources in graphics stages. For descriptors the rules go by decorations, not by what
// is written.

#include <algorithm>

#include "analyzer/query/descriptors.h"
#include "rules/measure/resources.h"

namespace spvfit {
namespace {

using Model = spv::ExecutionModel;
using spv::StorageClass;

bool IsStorageResource(DescriptorKind kind) {
  return kind == DescriptorKind::kStorageBuffer || kind == DescriptorKind::kStorageImage ||
         kind == DescriptorKind::kStorageTexelBuffer || kind == DescriptorKind::kTensor;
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
  const bool has_addresses =
      stage.module.All(Op::OpMemoryModel).front().arg<spv::AddressingModel>(0) ==
      spv::AddressingModel::PhysicalStorageBuffer64;
  if (writable.empty() && !has_addresses) return;
  const vk::Feature feature = fragment ? vk::Feature::fragmentStoresAndAtomics
                                       : vk::Feature::vertexPipelineStoresAndAtomics;
  const std::vector<Instruction> writes = FindResourceWrites(stage);
  const Instruction write = writes.empty() ? Instruction() : writes.front();
  if (writable.empty()) {
    // No VUID names these, but the features' descriptions cover every store to a buffer.
    if (write &&
        StorageClassOf(stage.module.TypeOf(write.arg(0))) == StorageClass::PhysicalStorageBuffer)
      needs.Require({feature}, "a write through a buffer reference in this stage", "",
                    stage.SiteOf(write));
    return;
  }
  needs.features.push_back(
      {.any_of = {feature},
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
