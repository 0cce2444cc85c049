// Enumerants that an instruction takes as the value of a constant: scopes and memory semantics
// (SPIR-V 3.2.24 and 3.2.26), ray flags and matrix layouts.

#include <array>

#include "rules/infer/pass.h"

namespace spvfit {
namespace {

using enum Capability;

bool IsBarrierOrAtomic(Instruction it) {
  return it.info().opcode_class == OpcodeClass::kBarrier ||
         it.info().opcode_class == OpcodeClass::kAtomic;
}

bool IsExempt(const ConstantOperand& operand, const Token& token) {
  // The opcode's own capability allows the basic ray flags, SPV_NV_ray_tracing's among them.
  if (operand.kind == OperandKind::kRayFlags)
    return token.requirement().capabilities.contains(RayTracingKHR);
  // glslang's memoryBarrier() orders atomic counters whether or not the shader has any.
  return operand.kind == OperandKind::kMemorySemantics &&
         operand.user.info().opcode_class != OpcodeClass::kAtomic &&
         token.value == static_cast<uint32_t>(spv::MemorySemanticsMask::AtomicCounterMemory);
}

// SPV_NV_linear_swept_spheres allows SkipTrianglesKHR, which it calls SkipBuiltinPrimitivesNV.
Requirement RequirementOf(const PassContext& context, const ConstantOperand& operand,
                          const Token& token) {
  Requirement requirement = token.requirement();
  if (operand.kind != OperandKind::kRayFlags ||
      token.value != static_cast<uint32_t>(spv::RayFlagsMask::SkipTrianglesKHR))
    return requirement;
  for (const Capability it :
       {RayTracingSpheresGeometryNV, RayTracingLinearSweptSpheresGeometryNV}) {
    if (context.declared.enabled.contains(it)) requirement.capabilities.push_back(it);
  }
  return requirement;
}

void AddToken(const PassContext& context, const ConstantOperand& operand, const Token* token,
              Basis basis, NeedList& needs) {
  if (token == nullptr) return;
  if (token->requires_anything() && !IsExempt(operand, *token))
    needs.Add(operand.user,
              {token->name(), operand.kind, basis, RequirementOf(context, operand, *token)});
  // Vulkan 1.0's validation takes Subgroup scope only from a module that declares one of these.
  if (operand.kind == OperandKind::kScope && context.declared.version < k1_3 &&
      token->value == static_cast<uint32_t>(spv::Scope::Subgroup) && !context.declared.is_kernel)
    needs.Protect(operand.user, "Subgroup scope before 1.3", {SubgroupBallotKHR, SubgroupVoteKHR});
  // SPV_KHR_vulkan_memory_model.
  if (operand.kind == OperandKind::kScope &&
      token->value == static_cast<uint32_t>(spv::Scope::Device) &&
      context.declared.memory_model == spv::MemoryModel::Vulkan) {
    // glslang declares the capability only for a memory scope, which a clock's is not.
    const bool is_clock = operand.user.is(Op::OpReadClockKHR) && basis == Basis::kRequired;
    needs.Require(operand.user, "Device scope under the Vulkan memory model",
                  {VulkanMemoryModelDeviceScope}, is_clock ? Basis::kOftenOmitted : basis);
  }
}

void AddUnknownValue(const PassContext& context, const ConstantOperand& operand, NeedList& needs) {
  for (const Token& token : InfoOf(operand.kind).enumerants())
    AddToken(context, operand, &token, Basis::kPossible, needs);
  // SPIR-V 2.16.2 wants OpConstant in shaders; the cooperative-matrix extensions lift that.
  if (context.declared.is_kernel || !IsSpecConstant(context.module.Def(operand.id))) return;
  if (operand.kind == OperandKind::kScope) {
    needs.Require(operand.user, "a specialization constant as a scope",
                  {CooperativeMatrixNV, CooperativeMatrixKHR},
                  IsBarrierOrAtomic(operand.user) ? Basis::kRequired : Basis::kPossible);
  } else if (IsBarrierOrAtomic(operand.user)) {
    needs.Require(operand.user, "a specialization constant as memory semantics",
                  {CooperativeMatrixNV});
  }
}

void Run(const PassContext& context, NeedList& needs) {
  for (const ConstantOperand& operand : context.module.constant_operands()) {
    const auto value = FixedValue(context.module, operand.id);
    if (!value) {
      AddUnknownValue(context, operand, needs);
    } else if (InfoOf(operand.kind).category == Category::kValueEnum) {
      AddToken(context, operand, FindEnumerant(operand.kind, *value), Basis::kRequired, needs);
    } else {
      for (uint64_t bits = *value; bits != 0; bits &= bits - 1) {
        AddToken(context, operand, FindEnumerant(operand.kind, bits & -bits), Basis::kRequired,
                 needs);
      }
    }
  }
}

constexpr std::array kDecided = {VulkanMemoryModelDeviceScope, CooperativeMatrixLayoutsARM,
                                 RayTraversalPrimitiveCullingKHR};

}  // namespace

const Pass passes::kConstantOperands = {"constant operands", Run, kDecided};

}  // namespace spvfit
