#pragma once

#include "analyzer/query/types.h"

namespace spvfit {

inline bool IsFloatAtomicMinMax(Instruction it) {
  return it.is(Op::OpAtomicFMinEXT) || it.is(Op::OpAtomicFMaxEXT);
}

// The type that an atomic instruction works on; null for the flag instructions.
inline Instruction AtomicDataType(const Module& module, Instruction atomic) {
  if (atomic.is(Op::OpAtomicFlagTestAndSet)) return {};
  return atomic.is(Op::OpAtomicStore) ? module.TypeOf(atomic.arg(3)) : module.ResultType(atomic);
}

inline spv::StorageClass AtomicStorageClass(const Module& module, Instruction atomic) {
  return StorageClassOf(module.TypeOf(atomic.arg(0)));
}

}  // namespace spvfit
