// Variables, pointers and copies (SPIR-V 3.3.8 and 3.3.17;
// SPV_KHR_workgroup_memory_explicit_layout, SPV_KHR_untyped_pointers, SPV_INTEL_function_pointers).

#include <array>

#include "rules/infer/pass.h"

namespace spvfit {
namespace {

using enum Capability;
using spv::StorageClass;

// In a shader, a copy of part of a word is an access to 16- or 8-bit data.
void AddSizedCopy(const Module& module, Instruction copy, NeedList& needs) {
  const auto size = FixedValue(module, copy.arg(2));
  if (size && *size % 4 == 0) return;
  const bool even = !size || *size % 2 == 0;
  for (const Id pointer : copy.args().first(2)) {
    const auto add = [&](Capability halves, Capability bytes) {
      needs.Require(copy, "copying a size that is no multiple of four",
                    even ? AnyOf<Capability>{halves, bytes} : AnyOf<Capability>{bytes},
                    size ? Basis::kRequired : Basis::kPossible);
    };
    switch (StorageClassOf(module.TypeOf(pointer))) {
      case StorageClass::StorageBuffer:
        add(StorageBuffer16BitAccess, StorageBuffer8BitAccess);
        break;
      case StorageClass::Uniform:
        add(UniformAndStorageBuffer16BitAccess, UniformAndStorageBuffer8BitAccess);
        break;
      case StorageClass::PushConstant:
        add(StoragePushConstant16, StoragePushConstant8);
        break;
      case StorageClass::Workgroup:
        add(WorkgroupMemoryExplicitLayout16BitAccessKHR,
            WorkgroupMemoryExplicitLayout8BitAccessKHR);
        break;
      case StorageClass::Input:
      case StorageClass::Output:
        add(StorageInputOutput16, Int8);
        break;
      default:
        add(Int16, Int8);
    }
  }
}

void AddShaderRules(const Module& module, NeedList& needs) {
  for (const Instruction it : module.All(Op::OpVariable)) {
    if (VariableClass(it) == StorageClass::Workgroup && IsBlock(module, DataTypeOf(module, it))) {
      needs.Require(it, "a Workgroup variable decorated Block", {WorkgroupMemoryExplicitLayoutKHR});
    }
  }
  for (const Instruction type : module.All(Op::OpTypeUntypedPointerKHR)) {
    if (StorageClassOf(type) == StorageClass::Workgroup) {
      needs.Require(type, "an untyped pointer into Workgroup memory",
                    {WorkgroupMemoryExplicitLayoutKHR}, Basis::kOftenOmitted);
    }
  }
  for (const Instruction it : module.All(Op::OpCopyMemorySized)) AddSizedCopy(module, it, needs);
}

void Run(const PassContext& context, NeedList& needs) {
  const Module& module = context.module;
  if (!context.declared.is_kernel) AddShaderRules(module, needs);
  for (const Instruction type : module.All(Op::OpTypePointer)) {
    if (PointeeOf(module, type).is(Op::OpTypeFunction))
      needs.Require(type, "a pointer to a function", {FunctionPointersINTEL});
  }
  module.ForEach({Op::OpLifetimeStart, Op::OpLifetimeStop}, [&](Instruction it) {
    if (it.arg(1) != 0) needs.Require(it, "a lifetime with a size", {Addresses});
  });
}

constexpr std::array kDecided = {WorkgroupMemoryExplicitLayoutKHR};

}  // namespace

const Pass passes::kMemory = {"memory", Run, kDecided};

}  // namespace spvfit
