// Arrays of descriptors (SPIR-V 3.2.30, "Capability"; SPV_EXT_descriptor_indexing).

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "analyzer/query/descriptors.h"
#include "analyzer/query/pointers.h"
#include "rules/infer/pass.h"

namespace spvfit {
namespace {

using enum Capability;

struct Indexing {
  Capability dynamic;
  Capability non_uniform;
};

std::optional<Indexing> IndexingOf(DescriptorKind kind) {
  switch (kind) {
    case DescriptorKind::kSampler:
    case DescriptorKind::kSampledImage:
    case DescriptorKind::kCombinedImageSampler:
      return Indexing{SampledImageArrayDynamicIndexing, SampledImageArrayNonUniformIndexing};
    case DescriptorKind::kStorageImage:
      return Indexing{StorageImageArrayDynamicIndexing, StorageImageArrayNonUniformIndexing};
    case DescriptorKind::kUniformTexelBuffer:
      return Indexing{UniformTexelBufferArrayDynamicIndexing,
                      UniformTexelBufferArrayNonUniformIndexing};
    case DescriptorKind::kStorageTexelBuffer:
      return Indexing{StorageTexelBufferArrayDynamicIndexing,
                      StorageTexelBufferArrayNonUniformIndexing};
    case DescriptorKind::kUniformBuffer:
      return Indexing{UniformBufferArrayDynamicIndexing, UniformBufferArrayNonUniformIndexing};
    case DescriptorKind::kStorageBuffer:
      return Indexing{StorageBufferArrayDynamicIndexing, StorageBufferArrayNonUniformIndexing};
    case DescriptorKind::kInputAttachment:
      return Indexing{InputAttachmentArrayDynamicIndexing, InputAttachmentArrayNonUniformIndexing};
    case DescriptorKind::kTensor:
      return Indexing{StorageTensorArrayDynamicIndexingARM,
                      StorageTensorArrayNonUniformIndexingARM};
    case DescriptorKind::kNone:
    case DescriptorKind::kAccelerationStructure:
      break;
  }
  return std::nullopt;
}

// The ids decorated NonUniform, and the pointers and descriptors that those came from.
std::vector<bool> FindNonUniform(const Module& module) {
  std::vector<bool> non_uniform(module.id_limit());
  for (const Decorations::Entry& entry : module.decorations().All(spv::Decoration::NonUniform)) {
    for (Instruction it = module.Def(entry.target); it && !non_uniform[it.result_id()];
         it = DescriptorSourceOf(module, it)) {
      non_uniform[it.result_id()] = true;
    }
  }
  return non_uniform;
}

void AddChain(const Module& module, Instruction it, const std::vector<bool>& non_uniform,
              NeedList& needs) {
  const AccessChain chain = AccessChain::Of(module, it);
  if (!IsArray(chain.base_type)) return;
  const auto indexing =
      IndexingOf(DescriptorKindOf(module, StorageClassOf(module.ResultType(it)), chain.base_type));
  if (!indexing) return;
  Instruction type = chain.base_type;
  for (const Id index : chain.indices) {
    if (!IsArray(type)) break;
    type = PartAt(module, type, 0);
    if (IsConstant(module.Def(index))) continue;
    needs.Require(it, "indexing an array of descriptors at run time", {indexing->dynamic},
                  Basis::kOftenOmitted);
    // An index with no decoration may still differ between invocations.
    needs.Require(it, "a non-uniform index into an array of descriptors", {indexing->non_uniform},
                  non_uniform[index] || non_uniform[it.result_id()] ? Basis::kOftenOmitted
                                                                    : Basis::kPossible);
  }
}

// A descriptor heap has no arrays of bindings, and holds any kind (SPV_EXT_descriptor_heap).
void AddHeapChain(const Module& module, Instruction it, NeedList& needs) {
  if (std::ranges::all_of(AccessChain::Of(module, it).indices,
                          [&](Id index) { return IsConstant(module.Def(index)); }))
    return;
  for (auto kind = static_cast<int>(DescriptorKind::kSampler);
       kind <= static_cast<int>(DescriptorKind::kTensor); ++kind) {
    if (const auto indexing = IndexingOf(static_cast<DescriptorKind>(kind))) {
      needs.Protect(it, "indexing a descriptor heap at run time",
                    {indexing->dynamic, indexing->non_uniform});
    }
  }
}

void Run(const PassContext& context, NeedList& needs) {
  const Module& module = context.module;
  if (context.declared.is_kernel) return;
  bool has_arrays = module.Has(Op::OpTypeUntypedPointerKHR);
  module.ForEach({Op::OpVariable, Op::OpUntypedVariableKHR}, [&](Instruction variable) {
    if (VariableClass(variable) == spv::StorageClass::Function) return;
    const Instruction type = DataTypeOf(module, variable);
    if (!IsArray(type) || DescriptorKindOf(module, variable) == DescriptorKind::kNone) return;
    has_arrays = true;
    if (type.is(Op::OpTypeRuntimeArray))
      needs.Require(variable, "an unsized array of descriptors", {RuntimeDescriptorArray});
  });
  if (!has_arrays) return;
  const std::vector<bool> non_uniform = FindNonUniform(module);
  ForEachAccessChain(module, [&](Instruction it) {
    const Instruction root = RootPointerOf(module, it);
    if (root.is(Op::OpUntypedVariableKHR) &&
        module.decorations().Has(root.result_id(), spv::Decoration::BuiltIn)) {
      AddHeapChain(module, it, needs);
    } else {
      AddChain(module, it, non_uniform, needs);
    }
  });
}

constexpr std::array kDecided = {RuntimeDescriptorArray,
                                 UniformBufferArrayDynamicIndexing,
                                 SampledImageArrayDynamicIndexing,
                                 StorageBufferArrayDynamicIndexing,
                                 StorageImageArrayDynamicIndexing,
                                 InputAttachmentArrayDynamicIndexing,
                                 UniformTexelBufferArrayDynamicIndexing,
                                 StorageTexelBufferArrayDynamicIndexing,
                                 StorageTensorArrayDynamicIndexingARM,
                                 UniformBufferArrayNonUniformIndexing,
                                 SampledImageArrayNonUniformIndexing,
                                 StorageBufferArrayNonUniformIndexing,
                                 StorageImageArrayNonUniformIndexing,
                                 InputAttachmentArrayNonUniformIndexing,
                                 UniformTexelBufferArrayNonUniformIndexing,
                                 StorageTexelBufferArrayNonUniformIndexing,
                                 StorageTensorArrayNonUniformIndexingARM};

}  // namespace

const Pass passes::kDescriptorIndexing = {"descriptor indexing", Run, kDecided};

}  // namespace spvfit
