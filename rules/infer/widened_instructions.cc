// Core instructions that an extension allows on more types, or in more stages, with no new token.

#include <array>

#include "analyzer/query/wide_indices.h"
#include "rules/infer/pass.h"

namespace spvfit {
namespace {

using enum Capability;
using enum Extension;
using Model = spv::ExecutionModel;

// SPIR-V 3.2.14, "FP Fast Math Mode": the version from which the core allows it on an instruction.
Version FastMathSince(Op opcode) {
  switch (opcode) {
    case Op::OpFAdd:
    case Op::OpFSub:
    case Op::OpFMul:
    case Op::OpFDiv:
    case Op::OpFRem:
    case Op::OpFMod:
    case Op::OpExtInst:
    // Its members have entries of their own.
    case Op::OpDecorationGroup:
      return k1_0;
    case Op::OpFNegate:
    case Op::OpOrdered:
    case Op::OpUnordered:
      return k1_6;
    default:
      return opcode >= Op::OpFOrdEqual && opcode <= Op::OpFUnordGreaterThanEqual ? k1_6
                                                                                 : kNoVersion;
  }
}

// SPV_KHR_float_controls2 allows it on any float instruction, and asks every user to declare that.
void AddFastMath(const PassContext& context, NeedList& needs) {
  const Module& module = context.module;
  for (const Decorations::Entry& entry :
       module.decorations().All(spv::Decoration::FPFastMathMode)) {
    const Instruction target = module.Def(entry.target);
    const Version since = FastMathSince(target.opcode());
    // The LLVM translator decorates comparisons at any version, and drivers accept that.
    const bool in_core = since != kNoVersion;
    if (since == k1_6 && context.declared.version >= k1_6 &&
        !context.declared.enabled.contains(FloatControls2)) {
      needs.Add(entry.instruction, "FPFastMathMode on a negation or comparison",
                {.min_version = since}, Basis::kAsWritten);
    }
    needs.Require(entry.instruction, "FPFastMathMode on this instruction", {FloatControls2},
                  in_core ? Basis::kPossible : Basis::kOftenOmitted);
  }
}

// SPV_EXT_shader_64bit_indexing. A flag of the pipeline may stand in for its execution mode, and
// compilers then declare nothing.
void AddWideIndices(const Module& module, NeedList& needs) {
  module.ForEach(kOpcodesWithIndices, [&](Instruction it) {
    if (!HasWideIndex(module, it)) return;
    Requirement requirement = ExtensionOnly({SPV_EXT_shader_64bit_indexing});
    requirement.capabilities = {Shader64BitIndexingEXT};
    needs.Add(it, "a 64-bit length or offset", requirement, Basis::kPossible);
  });
}

bool HasDerivativeGroup(const PassContext& context, const EntryPoint& entry_point) {
  return context.modes.Find(entry_point, spv::ExecutionMode::DerivativeGroupQuadsKHR) ||
         context.modes.Find(entry_point, spv::ExecutionMode::DerivativeGroupLinearKHR);
}

// SPV_NV_compute_shader_derivatives allows derivatives with no mode, but only in compute shaders.
// SPV_KHR_compute_shader_derivatives wants a mode, and allows them in task and mesh shaders too.
void AddDerivativeStages(const PassContext& context, NeedList& needs) {
  const Module& module = context.module;
  bool lacks_group = false;
  for (const EntryPoint& entry_point : module.entry_points()) {
    const bool has_group = HasDerivativeGroup(context, entry_point);
    if (entry_point.model != Model::GLCompute && has_group) {
      needs.Add(entry_point.instruction, "derivatives in a task or mesh shader",
                ExtensionOnly({SPV_KHR_compute_shader_derivatives}), Basis::kOftenOmitted);
    }
    lacks_group |= entry_point.model == Model::GLCompute && !has_group;
  }
  if (!lacks_group) return;
  const auto protect = [&](Instruction it) {
    Requirement requirement = ExtensionOnly({SPV_NV_compute_shader_derivatives});
    requirement.capabilities = {ComputeDerivativeGroupQuadsKHR, ComputeDerivativeGroupLinearKHR};
    needs.Add(it, "a derivative in a compute shader", requirement, Basis::kPossible);
  };
  module.ForEach(OpcodeClass::kDerivative, protect);
  module.ForEach(
      {Op::OpImageSampleImplicitLod, Op::OpImageSampleDrefImplicitLod,
       Op::OpImageSampleProjImplicitLod, Op::OpImageSampleProjDrefImplicitLod, Op::OpImageQueryLod,
       Op::OpImageSparseSampleImplicitLod, Op::OpImageSparseSampleDrefImplicitLod},
      protect);
}

void Run(const PassContext& context, NeedList& needs) {
  const Module& module = context.module;
  AddFastMath(context, needs);
  AddWideIndices(module, needs);
  AddDerivativeStages(context, needs);
  // SPV_AMD_gpu_shader_half_float.
  module.ForEach(OpcodeClass::kDerivative, [&](Instruction it) {
    if (IsHalf(ScalarOf(module, module.ResultType(it))))
      needs.Add(it, "a 16-bit derivative", ExtensionOnly({SPV_AMD_gpu_shader_half_float}));
  });
}

constexpr std::array kDecided = {FloatControls2};

}  // namespace

const Pass passes::kWidenedInstructions = {"widened instructions", Run, kDecided};

}  // namespace spvfit
