// What the core grammar says of each opcode, enumerant and mask bit.

#include "rules/infer/pass.h"

namespace spvfit {
namespace {

// Whether built_ins.cc decides in the grammar's place (SPIR-V 3.2.20, "BuiltIn").
bool IsLeftToBuiltIns(const PassContext& context, const EnumerantUse& use) {
  if (use.kind != OperandKind::kBuiltIn) return false;
  switch (static_cast<spv::BuiltIn>(use.token->value)) {
    // Only an access counts: compilers declare all of gl_PerVertex in the plainest shader.
    case spv::BuiltIn::ClipDistance:
    case spv::BuiltIn::CullDistance:
      return true;
    // The grammar lists capabilities that earlier versions cannot declare.
    case spv::BuiltIn::Layer:
    case spv::BuiltIn::ViewportIndex:
      return context.declared.version < k1_5;
    default:
      return false;
  }
}

// SPV_AMD_shader_ballot lets its own opcodes, and the core's, reduce and scan.
bool AllowedByAmdBallot(const PassContext& context, const EnumerantUse& use) {
  return use.kind == OperandKind::kGroupOperation &&
         use.token->value <= static_cast<uint32_t>(spv::GroupOperation::ExclusiveScan) &&
         use.user.info().opcode_class == OpcodeClass::kGroup &&
         (context.declared.extensions.contains(Extension::SPV_AMD_shader_ballot) ||
          use.user.info().token.requirement().extensions.contains(
              Extension::SPV_AMD_shader_ballot)) &&
         !context.declared.is_kernel;
}

// A compiler says the same in another way for a version that lacks these, or leaves them out.
bool IsOneSpelling(Op opcode) {
  return opcode == Op::OpCopyLogical || FindOpcode(opcode)->opcode_class == OpcodeClass::kDebug;
}
bool IsOneSpelling(const EnumerantUse& use) {
  const auto operand = static_cast<spv::ImageOperandsMask>(use.token->value);
  return use.kind == OperandKind::kImageOperands &&
         (operand == spv::ImageOperandsMask::SignExtend ||
          operand == spv::ImageOperandsMask::ZeroExtend);
}

void AddEnumerant(const PassContext& context, const EnumerantUse& use, NeedList& needs) {
  if (IsLeftToBuiltIns(context, use)) return;
  Need need{use.token->name(), use.kind, Basis::kRequired, use.token->requirement()};
  if (use.kind == OperandKind::kCapability) {
    if (need.requirement.min_version == k1_0) return;
    need.requirement.capabilities = {};
    need.basis = use.user.is(Op::OpCapability) ? Basis::kDeclared : Basis::kPossible;
  }
  if (IsOneSpelling(use)) need.basis = Basis::kAsWritten;
  if (AllowedByAmdBallot(context, use))
    need.requirement = ExtensionOnly({Extension::SPV_AMD_shader_ballot});
  needs.Add(use.user, need);
}

// The grammar cannot say "all of", so it lists both capabilities of an opcode that needs its
// family's and an optional feature's (SPV_INTEL_device_side_avc_motion_estimation,
// SPV_NV_shader_invocation_reorder, SPV_EXT_shader_invocation_reorder).
bool ListMeansAll(const AnyOf<Capability>& list) {
  return list.contains(Capability::SubgroupAvcMotionEstimationINTEL) ||
         list.contains(Capability::RayTracingMotionBlurNV);
}

void AddOpcode(const Token& token, std::span<const Instruction> sites, NeedList& needs) {
  const Op opcode = static_cast<Op>(token.value);
  Need need{.what = token.name(),
            .basis = IsOneSpelling(opcode) ? Basis::kAsWritten : Basis::kRequired,
            .requirement = token.requirement()};
  // SPV_EXT_shader_invocation_reorder asks for no motion blur here, whatever the grammar lists.
  if (opcode == Op::OpHitObjectGetCurrentTimeEXT)
    need.requirement.capabilities = {Capability::ShaderInvocationReorderEXT};
  // SPV_NV_shader_atomic_fp16_vector reuses the opcode without its extension, so atomics.cc
  // decides.
  if (opcode == Op::OpAtomicFAddEXT)
    need.requirement = {.capabilities = need.requirement.capabilities};
  if (!ListMeansAll(need.requirement.capabilities)) return needs.Add(sites, need);
  for (const Capability capability : token.requirement().capabilities) {
    need.requirement.capabilities = {capability};
    needs.Add(sites, need);
  }
}

void Run(const PassContext& context, NeedList& needs) {
  for (const Op opcode : context.module.opcodes()) {
    const Token& token = FindOpcode(opcode)->token;
    if (token.requires_anything()) AddOpcode(token, context.module.All(opcode), needs);
  }
  for (const EnumerantUse& use : context.module.enumerant_uses()) AddEnumerant(context, use, needs);
}

}  // namespace

const Pass passes::kGrammar = {"grammar", Run};

}  // namespace spvfit
