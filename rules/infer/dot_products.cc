// Dot products by operand type (SPV_KHR_integer_dot_product, SPV_KHR_bfloat16,
// SPV_VALVE_mixed_float_dot_product).

#include <array>

#include "rules/infer/pass.h"

namespace spvfit {
namespace {

using enum Capability;

void AddInteger(const Module& module, Instruction it, NeedList& needs) {
  const Instruction type = module.TypeOf(it.arg(0));
  if (!IsVector(type)) {
    needs.Require(it, "a dot product of packed integers", {DotProductInput4x8BitPacked});
  } else if (ComponentCount(type) == 4 && WidthOf(ScalarOf(module, type)) == 8) {
    needs.Require(it, "a dot product of four 8-bit integers",
                  {DotProductInput4x8Bit, DotProductInputAll});
  } else {
    needs.Require(it, "a dot product of integer vectors", {DotProductInputAll});
  }
}

void Run(const PassContext& context, NeedList& needs) {
  const Module& module = context.module;
  module.ForEach(
      {Op::OpSDot, Op::OpUDot, Op::OpSUDot, Op::OpSDotAccSat, Op::OpUDotAccSat, Op::OpSUDotAccSat},
      [&](Instruction it) { AddInteger(module, it, needs); });
  for (const Instruction it : module.All(Op::OpDot)) {
    if (IsBFloat16(module.ResultType(it)))
      needs.Require(it, "a dot product of bfloat16", {BFloat16DotProductKHR});
  }
  module.ForEach({Op::OpFDot2MixAcc32VALVE, Op::OpFDot2MixAcc16VALVE}, [&](Instruction it) {
    const Capability for_halves = it.is(Op::OpFDot2MixAcc32VALVE)
                                      ? DotProductFloat16AccFloat32VALVE
                                      : DotProductFloat16AccFloat16VALVE;
    needs.Require(
        it, "a mixed dot product of this type",
        {IsBFloat16(ScalarOf(module, module.TypeOf(it.arg(0)))) ? DotProductBFloat16AccVALVE
                                                                : for_halves});
  });
}

constexpr std::array kDecided = {DotProductInputAll,
                                 DotProductInput4x8Bit,
                                 DotProductInput4x8BitPacked,
                                 BFloat16DotProductKHR,
                                 DotProductBFloat16AccVALVE,
                                 DotProductFloat16AccFloat32VALVE,
                                 DotProductFloat16AccFloat16VALVE};

}  // namespace

const Pass passes::kDotProducts = {"dot products", Run, kDecided};

}  // namespace spvfit
