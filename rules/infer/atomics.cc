// Atomics by data type and storage class (SPIR-V 3.2.30, and the SPV_*_shader_atomic_* extensions).

#include "analyzer/query/atomics.h"

#include <array>

#include "rules/infer/pass.h"

namespace spvfit {
namespace {

using enum Capability;

Capability ByWidth(Instruction type, Capability half, Capability single, Capability twice) {
  if (WidthOf(type) == 16) return half;
  return WidthOf(type) == 64 ? twice : single;
}

void AddAtomic(const Module& module, Instruction it, NeedList& needs) {
  const Instruction type = AtomicDataType(module, it);
  if (IsInteger(type) && WidthOf(type) == 64) {
    needs.Require(it, "an atomic on a 64-bit integer", {Int64Atomics});
  } else if (IsVector(type) && IsHalf(ScalarOf(module, type))) {
    needs.Require(it, "an atomic on a vector of 16-bit floats", {AtomicFloat16VectorNV});
  } else if (it.is(Op::OpAtomicFAddEXT)) {
    needs.Require(it, "an atomic float addition of this width",
                  {ByWidth(type, AtomicFloat16AddEXT, AtomicFloat32AddEXT, AtomicFloat64AddEXT)});
    needs.Add(it, "OpAtomicFAddEXT", ExtensionOnly({Extension::SPV_EXT_shader_atomic_float_add}));
  } else if (IsFloatAtomicMinMax(it)) {
    needs.Require(
        it, "an atomic float minimum or maximum of this width",
        {ByWidth(type, AtomicFloat16MinMaxEXT, AtomicFloat32MinMaxEXT, AtomicFloat64MinMaxEXT)});
  }
  const bool basic =
      it.is(Op::OpAtomicLoad) || it.is(Op::OpAtomicIIncrement) || it.is(Op::OpAtomicIDecrement);
  if (!basic && AtomicStorageClass(module, it) == spv::StorageClass::AtomicCounter) {
    needs.Require(it, "this operation on an atomic counter", {AtomicStorageOps});
  }
}

void Run(const PassContext& context, NeedList& needs) {
  const Module& module = context.module;
  module.ForEach(OpcodeClass::kAtomic, [&](Instruction it) { AddAtomic(module, it, needs); });
  for (const Instruction it : module.All(Op::OpImageTexelPointer)) {
    const Instruction texel = PointeeOf(module, module.ResultType(it));
    if (IsVector(texel) && IsHalf(ScalarOf(module, texel)))
      needs.Require(it, "a pointer to a texel of 16-bit floats", {AtomicFloat16VectorNV});
  }
}

constexpr std::array kDecided = {
    Int64Atomics,           AtomicStorageOps,       AtomicFloat16VectorNV,
    AtomicFloat16AddEXT,    AtomicFloat32AddEXT,    AtomicFloat64AddEXT,
    AtomicFloat16MinMaxEXT, AtomicFloat32MinMaxEXT, AtomicFloat64MinMaxEXT};

}  // namespace

const Pass passes::kAtomics = {"atomics", Run, kDecided};

}  // namespace spvfit
