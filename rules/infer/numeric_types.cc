// Widths and sizes of scalar and vector types (SPIR-V 2.16.1, "Data rules"), and the extensions
// that lift those rules. small_types.cc has the 8- and 16-bit ones.

#include <array>

#include "rules/infer/pass.h"

namespace spvfit {
namespace {

using enum Capability;

void AddInteger(Instruction type, NeedList& needs) {
  const uint32_t width = WidthOf(type);
  if (width == 64) {
    needs.Require(type, "a 64-bit integer type", {Int64});
  } else if (width == 4) {
    needs.Require(type, "a 4-bit integer type", {Int4TypeINTEL, ArbitraryPrecisionIntegersALTERA});
    // Only SPV_INTEL_int4 says how they are packed, and only the other allows arithmetic on them.
    needs.Protect(type, "the layout of 4-bit integers", {Int4TypeINTEL});
    needs.Protect(type, "computing with 4-bit integers", {ArbitraryPrecisionIntegersALTERA});
  } else if (width != 8 && width != 16 && width != 32) {
    needs.Require(type, "an integer type of unusual width", {ArbitraryPrecisionIntegersALTERA});
  }
}

void AddVector(const PassContext& context, Instruction type, NeedList& needs) {
  const uint32_t count = ComponentCount(type);
  // SPV_INTEL_vector_compute allows any size, and nothing else shows that a module uses it.
  const bool any_size = context.declared.enabled.contains(VectorAnyINTEL);
  if (count == 8 || count == 16) {
    needs.Require(type, "a vector of 8 or 16 components",
                  {Vector16, LongVectorEXT, VectorAnyINTEL});
  } else if (count < 2 || count > 4) {
    needs.Require(type, "a vector of unusual size", {any_size ? VectorAnyINTEL : LongVectorEXT});
  }
  if (IsPointer(context.module.Def(type.arg(0))))
    needs.Require(type, "a vector of pointers", {MaskedGatherScatterINTEL});
}

// SPV_EXT_long_vector treats vectors sized by an id like any other.
void AddLongVectorOperations(const Module& module, NeedList& needs) {
  for (const Instruction it : module.All(Op::OpCompositeConstruct)) {
    if (it.size() == 4 && module.ResultType(it).is(Op::OpTypeVector))
      needs.Require(it, "a vector built from one constituent", {LongVectorEXT});
  }
  if (!module.Has(Op::OpTypeVectorIdEXT)) return;
  for (const Instruction type : module.All(Op::OpTypeVectorIdEXT)) {
    if (module.Def(type.arg(0)).is(Op::OpTypeBool))
      needs.Require(type, "a Boolean vector sized by an id", {LongVectorEXT});
    // Cooperative vectors allow fewer operations, and we do not tell them all apart.
    needs.Protect(type, "a vector sized by an id", {LongVectorEXT});
  }
  for (const Instruction it : module.All(Op::OpBitcast)) {
    if (module.ResultType(it).is(Op::OpTypeVectorIdEXT) !=
        module.TypeOf(it.arg(0)).is(Op::OpTypeVectorIdEXT)) {
      needs.Require(it, "a bitcast between kinds of vector", {LongVectorEXT});
    }
  }
}

// SPV_NV_cooperative_vector, 2.16.2. Where LongVectorEXT is declared, it serves the type.
void AddCooperativeVectors(const PassContext& context, NeedList& needs) {
  const Module& module = context.module;
  if (!module.Has(Op::OpTypeVectorIdEXT) || context.declared.is_kernel) return;
  const auto add = [&](Instruction it) {
    needs.Require(it, "a cooperative vector in a shader", {VulkanMemoryModel});
  };
  module.ForEach({Op::OpCooperativeVectorLoadNV, Op::OpCooperativeVectorStoreNV,
                  Op::OpCooperativeVectorMatrixMulNV, Op::OpCooperativeVectorMatrixMulAddNV},
                 add);
  for (const Instruction type : module.All(Op::OpTypeVectorIdEXT)) {
    if (context.declared.enabled.contains(LongVectorEXT)) {
      needs.Require(type, "a vector sized by an id", {LongVectorEXT});
    } else if (context.declared.enabled.contains(CooperativeVectorNV)) {
      add(type);
    }
  }
}

void Run(const PassContext& context, NeedList& needs) {
  const Module& module = context.module;
  for (const Instruction type : module.All(Op::OpTypeInt)) AddInteger(type, needs);
  for (const Instruction type : module.All(Op::OpTypeFloat)) {
    if (WidthOf(type) == 64) needs.Require(type, "a 64-bit float type", {Float64});
  }
  for (const Instruction type : module.All(Op::OpTypeVector)) AddVector(context, type, needs);
  AddLongVectorOperations(module, needs);
  AddCooperativeVectors(context, needs);
}

constexpr std::array kDecided = {
    Int64, Float64, Int4TypeINTEL, ArbitraryPrecisionIntegersALTERA, Vector16, LongVectorEXT};

}  // namespace

const Pass passes::kNumericTypes = {"numeric types", Run, kDecided};

}  // namespace spvfit
