// Questions about the types and functions of kernels.
#pragma once

#include <vector>

#include "analyzer/query/types.h"

namespace spvfit {

// 0 for no depth, 1 for depth, and 2 if the type does not say.
inline uint32_t DepthOf(ImageType image) { return image.instruction.word(4); }
inline spv::AccessQualifier AccessOf(ImageType image) {
  return static_cast<spv::AccessQualifier>(image.instruction.word(9));
}

// CrossWorkgroup, or one of the two classes into which SPV_INTEL_usm_storage_classes divides it.
inline bool IsGlobalMemory(spv::StorageClass storage) {
  using enum spv::StorageClass;
  return storage == CrossWorkgroup || storage == DeviceOnlyINTEL || storage == HostOnlyINTEL;
}

// Null for anything but an OpFunction.
inline Instruction TypeOfFunction(const Module& module, Instruction function) {
  return function.is(Op::OpFunction) ? module.Def(function.arg(1)) : Instruction();
}

// None for anything but an OpFunction.
std::vector<Instruction> ParametersOf(const Module& module, Instruction function);

// Compilers pass a struct by value as a pointer with this attribute.
bool IsByValue(const Module& module, Instruction parameter);

// The function that an instruction of device-side enqueue runs or asks about; null if none.
Instruction InvokedBy(const Module& module, Instruction it);

}  // namespace spvfit
