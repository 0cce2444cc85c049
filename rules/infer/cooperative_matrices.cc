// Cooperative matrices by component type and use (SPV_KHR_cooperative_matrix, SPV_KHR_bfloat16,
// SPV_EXT_float8, SPV_INTEL_int4, SPV_NV_cooperative_matrix2).

#include <array>

#include "rules/infer/pass.h"

namespace spvfit {
namespace {

using enum Capability;

void AddType(const PassContext& context, Instruction type, NeedList& needs) {
  const Instruction component = ScalarOf(context.module, type);
  if (IsBFloat16(component))
    needs.Require(type, "a cooperative matrix of bfloat16", {BFloat16CooperativeMatrixKHR});
  if (IsFloat(component) && WidthOf(component) == 8)
    needs.Require(type, "a cooperative matrix of 8-bit floats", {Float8CooperativeMatrixEXT});
  if (IsInteger(component) && WidthOf(component) == 4)
    needs.Require(type, "a cooperative matrix of 4-bit integers", {Int4CooperativeMatrixINTEL});
  if (!context.declared.is_kernel)
    needs.Require(type, "a cooperative matrix in a shader", {VulkanMemoryModel});
}

void AddConversion(const Module& module, Instruction it, NeedList& needs) {
  const Instruction to = module.ResultType(it);
  const Instruction from = module.TypeOf(it.arg(0));
  if (!to.is(Op::OpTypeCooperativeMatrixKHR) || !from.is(Op::OpTypeCooperativeMatrixKHR)) return;
  constexpr size_t kUse = 4;
  const auto to_use = FixedValue(module, to.arg(kUse));
  const auto from_use = FixedValue(module, from.arg(kUse));
  if (to.arg(kUse) == from.arg(kUse) || (to_use && to_use == from_use)) return;
  needs.Require(it, "converting a cooperative matrix to another use",
                {CooperativeMatrixConversionsNV},
                to_use && from_use ? Basis::kRequired : Basis::kPossible);
}

void Run(const PassContext& context, NeedList& needs) {
  const Module& module = context.module;
  if (!module.Has(Op::OpTypeCooperativeMatrixKHR)) return;
  for (const Instruction type : module.All(Op::OpTypeCooperativeMatrixKHR))
    AddType(context, type, needs);
  module.ForEach(OpcodeClass::kConversion,
                 [&](Instruction it) { AddConversion(module, it, needs); });
}

constexpr std::array kDecided = {BFloat16CooperativeMatrixKHR, Float8CooperativeMatrixEXT,
                                 Int4CooperativeMatrixINTEL, CooperativeMatrixConversionsNV};

}  // namespace

const Pass passes::kCooperativeMatrices = {"cooperative matrices", Run, kDecided};

}  // namespace spvfit
