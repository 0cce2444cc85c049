// Tokens of one extension that also rest on another, or on a capability that the grammar omits.

#include <array>

#include "rules/infer/pass.h"

namespace spvfit {
namespace {

using enum Capability;
using enum Extension;

// SPV_KHR_ray_tracing, "Ray Flags": a shader that reads them may compare them with any flag.
void ProtectRayFlags(Instruction site, NeedList& needs) {
  needs.Protect(site, "reading a ray's flags",
                {RayTraversalPrimitiveCullingKHR, RayTracingOpacityMicromapEXT});
}

// The "Interactions" of SPV_EXT_shader_invocation_reorder, SPV_NV_ray_tracing_motion_blur,
// SPV_NV_cluster_acceleration_structure and SPV_NV_linear_swept_spheres.
void AddRayTracing(const Module& module, NeedList& needs) {
  for (const Instruction it : module.All(Op::OpHitObjectRecordFromQueryEXT))
    needs.Require(it, "a hit object made from a ray query", {RayQueryKHR});
  const auto rests_on = [&](Op opcode, std::string_view what, Extension extension,
                            Capability capability) {
    for (const Instruction it : module.All(opcode)) {
      needs.Add(it, what, ExtensionOnly({extension}), Basis::kOftenOmitted);
      needs.Protect(it, what, {capability});
    }
  };
  rests_on(Op::OpHitObjectGetIntersectionTriangleVertexPositionsEXT,
           "fetching a hit object's vertex positions", SPV_KHR_ray_tracing_position_fetch,
           RayTracingPositionFetchKHR);
  rests_on(Op::OpTraceMotionNV, "OpTraceMotionNV", SPV_NV_ray_tracing, RayTracingNV);
  // Compilers use these on the hit objects of either extension.
  module.ForEach(
      {Op::OpHitObjectGetClusterIdNV, Op::OpHitObjectGetSpherePositionNV,
       Op::OpHitObjectGetSphereRadiusNV, Op::OpHitObjectGetLSSPositionsNV,
       Op::OpHitObjectGetLSSRadiiNV, Op::OpHitObjectIsSphereHitNV, Op::OpHitObjectIsLSSHitNV},
      [&](Instruction it) {
        needs.Add(it, "a hit object's cluster or spheres",
                  ExtensionOnly({SPV_NV_shader_invocation_reorder}), Basis::kPossible);
      });
  module.ForEach({Op::OpRayQueryGetRayFlagsKHR, Op::OpHitObjectGetRayFlagsEXT},
                 [&](Instruction it) { ProtectRayFlags(it, needs); });
}

void AddBuiltIn(const EnumerantUse& use, NeedList& needs) {
  if (static_cast<spv::BuiltIn>(use.token->value) == spv::BuiltIn::IncomingRayFlagsKHR)
    ProtectRayFlags(use.user, needs);
  // SPV_NV_linear_swept_spheres; neither capability implies ray tracing.
  const AnyOf<Capability>& enabling = use.token->requirement().capabilities;
  if (enabling.contains(RayTracingSpheresGeometryNV) ||
      enabling.contains(RayTracingLinearSweptSpheresGeometryNV)) {
    needs.Add(use.user, "a built-in about spheres", ExtensionOnly({SPV_KHR_ray_tracing}),
              Basis::kOftenOmitted);
  }
}

void AddMode(const EnumerantUse& use, NeedList& needs) {
  const Requirement& requirement = use.token->requirement();
  // SPV_AMD_shader_early_and_late_fragment_tests defines the StencilRef modes. The grammar lists
  // the extension that they build on as if it were an alternative.
  if (requirement.extensions.contains(SPV_AMD_shader_early_and_late_fragment_tests)) {
    needs.Add(use.user, "an early and late test mode",
              ExtensionOnly({SPV_AMD_shader_early_and_late_fragment_tests}));
  }
  // SPV_EXT_fragment_shader_interlock, 3.31. Vulkan offers the capability without either.
  if (requirement.capabilities.contains(FragmentShaderShadingRateInterlockEXT)) {
    needs.Add(use.user, "an interlock by shading rate",
              ExtensionOnly({SPV_NV_shading_rate, SPV_EXT_fragment_invocation_density}),
              Basis::kPossible);
  }
}

// SPV_QCOM_image_processing and SPV_QCOM_image_processing2, 3.20.
void AddDecoration(const EnumerantUse& use, NeedList& needs) {
  const auto add = [&](spv::Decoration decoration, Capability capability) {
    if (use.token->value != static_cast<uint32_t>(decoration)) return;
    needs.Add(use.user,
              {use.token->name(), use.kind, Basis::kOftenOmitted, {.capabilities = {capability}}});
  };
  add(spv::Decoration::WeightTextureQCOM, TextureSampleWeightedQCOM);
  add(spv::Decoration::BlockMatchTextureQCOM, TextureBlockMatchQCOM);
  add(spv::Decoration::BlockMatchSamplerQCOM, TextureBlockMatch2QCOM);
}

void Run(const PassContext& context, NeedList& needs) {
  AddRayTracing(context.module, needs);
  for (const EnumerantUse& use : context.module.enumerant_uses()) {
    if (use.kind == OperandKind::kBuiltIn) AddBuiltIn(use, needs);
    if (use.kind == OperandKind::kExecutionMode) AddMode(use, needs);
    if (use.kind == OperandKind::kDecoration) AddDecoration(use, needs);
  }
}

constexpr std::array kDecided = {TextureSampleWeightedQCOM, TextureBlockMatchQCOM,
                                 TextureBlockMatch2QCOM};

}  // namespace

const Pass passes::kInteractions = {"interactions", Run, kDecided};

}  // namespace spvfit
