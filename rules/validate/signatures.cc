#include "rules/validate/signatures.h"

#include "spirv/unified1/AMD_shader_trinary_minmax.h"

namespace spvfit {
namespace {

using enum Op;
using P = TypePattern;

constexpr P kAny;
constexpr P kSame{P::kResultType};
constexpr P kScope{P::kGroupScope};
constexpr P kPointer{P::kPointer};
constexpr P kBool{P::kBoolean};
constexpr P kBools{P::kBoolean, P::kScalarOrVector};
constexpr P kInt{P::kInteger};
constexpr P kInt32{P::kInteger, P::kScalar, 32};
constexpr P kInts{P::kInteger, P::kScalarOrVector};
constexpr P kFloats{P::kFloat, P::kScalarOrVector};
constexpr P kFloat32s{P::kFloat, P::kScalarOrVector, 32};
constexpr P kNumbers{P::kNumber, P::kScalarOrVector};
constexpr P kMatchingInts{P::kInteger, P::kAsManyAsResult};

constexpr P Declared(Op opcode) { return {.kind = P::kOpcode, .opcode = opcode}; }
constexpr P kEvent = Declared(OpTypeDeviceEvent);
constexpr P kImage = Declared(OpTypeImage);
constexpr P kSampler = Declared(OpTypeSampler);
constexpr P kSampledImage = Declared(OpTypeSampledImage);
constexpr P kAccelerationStructure = Declared(OpTypeAccelerationStructureKHR);

}  // namespace

const std::vector<Signature>& AllSignatures() {
  // clang-format off
  static const std::vector<Signature> kSignatures = {
      // SPIRV-Tools checks the types of these, but not their scope.
      {"SPIR-V 3.3.21", {OpGroupIAdd, OpGroupFAdd, OpGroupFMin, OpGroupUMin, OpGroupSMin,
                         OpGroupFMax, OpGroupUMax, OpGroupSMax}, kAny, {kScope}},

      {"SPV_KHR_uniform_group_instructions", {OpGroupIMulKHR, OpGroupBitwiseAndKHR,
           OpGroupBitwiseOrKHR, OpGroupBitwiseXorKHR}, kInts, {kScope, kAny, kSame}},
      {"SPV_KHR_uniform_group_instructions", {OpGroupFMulKHR}, kFloats, {kScope, kAny, kSame}},
      {"SPV_KHR_uniform_group_instructions", {OpGroupLogicalAndKHR, OpGroupLogicalOrKHR,
           OpGroupLogicalXorKHR}, kBools, {kScope, kAny, kSame}},
      {"SPV_AMD_shader_ballot", {OpGroupIAddNonUniformAMD, OpGroupUMinNonUniformAMD,
           OpGroupSMinNonUniformAMD, OpGroupUMaxNonUniformAMD, OpGroupSMaxNonUniformAMD},
           kInts, {kScope, kAny, kSame}},
      {"SPV_AMD_shader_ballot", {OpGroupFAddNonUniformAMD, OpGroupFMinNonUniformAMD,
           OpGroupFMaxNonUniformAMD}, kFloats, {kScope, kAny, kSame}},

      {"SPV_KHR_shader_ballot", {OpSubgroupBallotKHR}, {P::kInteger, P::kFourComponents, 32}, {kBool}},
      {"SPV_KHR_shader_ballot", {OpSubgroupFirstInvocationKHR}, kAny, {kSame}},
      {"SPV_KHR_shader_ballot", {OpSubgroupReadInvocationKHR}, kAny, {kSame, kInt}},
      {"SPV_KHR_subgroup_vote", {OpSubgroupAllKHR, OpSubgroupAnyKHR}, kBool, {kBool}},
      {"SPV_KHR_subgroup_vote", {OpSubgroupAllEqualKHR}, kBool},

      {"SPV_INTEL_bfloat16_conversion", {OpConvertFToBF16INTEL},
           {P::kInteger, P::kScalarOrVector, 16}, {{P::kFloat, P::kAsManyAsResult, 32}}},
      {"SPV_INTEL_bfloat16_conversion", {OpConvertBF16ToFINTEL},
           kFloat32s, {{P::kInteger, P::kAsManyAsResult, 16}}},
      {"SPV_INTEL_tensor_float32_conversion", {OpRoundFToTF32INTEL}, kFloat32s, {kSame}},
      {"SPV_EXT_arithmetic_fence", {OpArithmeticFenceEXT}, kFloats, {kSame}},

      {"SPV_INTEL_subgroups", {OpSubgroupShuffleINTEL, OpSubgroupShuffleXorINTEL}, kNumbers, {kSame, kInt32}},
      {"SPV_INTEL_subgroups", {OpSubgroupShuffleDownINTEL, OpSubgroupShuffleUpINTEL},
           kNumbers, {kSame, kSame, kInt32}},
      {"SPV_INTEL_subgroups", {OpSubgroupBlockReadINTEL}, kNumbers, {kPointer}},
      {"SPV_INTEL_subgroups", {OpSubgroupBlockWriteINTEL}, kAny, {kPointer, kNumbers}},
      {"SPV_INTEL_subgroups", {OpSubgroupImageBlockReadINTEL}, kNumbers, {kImage, kInts}},
      {"SPV_INTEL_subgroups", {OpSubgroupImageBlockWriteINTEL}, kAny, {kImage, kInts, kNumbers}},
      {"SPV_INTEL_media_block_io", {OpSubgroupImageMediaBlockReadINTEL}, kNumbers, {kImage, kInts, kInt, kInt}},
      {"SPV_INTEL_media_block_io", {OpSubgroupImageMediaBlockWriteINTEL},
           kAny, {kImage, kInts, kInt, kInt, kNumbers}},

      {"SPV_INTEL_shader_integer_functions2", {OpUCountLeadingZerosINTEL, OpUCountTrailingZerosINTEL},
           kInts, {kMatchingInts}},
      {"SPV_INTEL_shader_integer_functions2", {OpAbsISubINTEL, OpAbsUSubINTEL, OpIAddSatINTEL,
           OpUAddSatINTEL, OpIAverageINTEL, OpUAverageINTEL, OpIAverageRoundedINTEL,
           OpUAverageRoundedINTEL, OpISubSatINTEL, OpUSubSatINTEL, OpIMul32x16INTEL, OpUMul32x16INTEL},
           kInts, {kMatchingInts, kMatchingInts}},
      {"SPV_INTEL_split_barrier", {OpControlBarrierArriveINTEL, OpControlBarrierWaitINTEL},
           kAny, {kInt32, kInt32, kInt32}},
      {"SPV_INTEL_masked_gather_scatter", {OpMaskedGatherINTEL}, Declared(OpTypeVector),
           {{P::kPointer, P::kAsManyAsResult}, kAny, {P::kBoolean, P::kAsManyAsResult}}},
      {"SPV_INTEL_masked_gather_scatter", {OpMaskedScatterINTEL}, kAny,
           {Declared(OpTypeVector), {P::kPointer, P::kScalarOrVector}, kAny, kBools}},
      {"SPV_INTEL_device_side_avc_motion_estimation", {OpVmeImageINTEL},
           Declared(OpTypeVmeImageINTEL), {kImage, kSampler}},
      {"SPV_INTEL_device_side_avc_motion_estimation", {OpSubgroupAvcImeInitializeINTEL},
           Declared(OpTypeAvcImePayloadINTEL), {kInts, kInt, kInt}},
      {"SPV_INTEL_device_side_avc_motion_estimation", {OpSubgroupAvcFmeInitializeINTEL,
           OpSubgroupAvcBmeInitializeINTEL}, Declared(OpTypeAvcRefPayloadINTEL), {kInts}},
      {"SPV_INTEL_device_side_avc_motion_estimation", {OpSubgroupAvcSicInitializeINTEL},
           Declared(OpTypeAvcSicPayloadINTEL), {kInts}},

      {"SPV_ALTERA_arbitrary_precision_floating_point", {OpArbitraryFloatAddALTERA,
           OpArbitraryFloatSubALTERA, OpArbitraryFloatMulALTERA, OpArbitraryFloatDivALTERA},
           kInt, {kInt, kAny, kInt}},
      {"SPV_ALTERA_arbitrary_precision_floating_point", {OpArbitraryFloatGTALTERA,
           OpArbitraryFloatGEALTERA, OpArbitraryFloatLTALTERA, OpArbitraryFloatLEALTERA,
           OpArbitraryFloatEQALTERA}, kBool, {kInt, kAny, kInt}},
      {"SPV_ALTERA_arbitrary_precision_fixed_point", {OpFixedSqrtALTERA, OpFixedRecipALTERA,
           OpFixedRsqrtALTERA, OpFixedSinALTERA, OpFixedCosALTERA, OpFixedSinPiALTERA,
           OpFixedCosPiALTERA, OpFixedLogALTERA, OpFixedExpALTERA}, kInt, {kInt}},

      // The specification's wording allows a pointer or its type, and compilers write both.
      {"SPIR-V 3.3.1", {OpSizeOf}, kInt32, {{P::kPointerOrItsType}}},
      {"SPIR-V 3.3.22", {OpRetainEvent, OpReleaseEvent}, kAny, {kEvent}},
      {"SPIR-V 3.3.22", {OpCreateUserEvent}, kEvent},
      {"SPIR-V 3.3.22", {OpIsValidEvent}, kBool, {kEvent}},
      {"SPIR-V 3.3.22", {OpSetUserEventStatus}, kAny, {kEvent, kInt32}},
      {"SPIR-V 3.3.22", {OpCaptureEventProfilingInfo}, kAny, {kEvent, kInt, kPointer}},
      {"SPIR-V 3.3.22", {OpGetDefaultQueue}, Declared(OpTypeQueue)},
      {"SPIR-V 3.3.22", {OpEnqueueMarker}, kInt32, {Declared(OpTypeQueue), kInt32, kPointer, kPointer}},

      {"SPV_NV_ray_tracing", {OpTraceNV}, kAny, {kAccelerationStructure, kInt32, kInt32, kInt32, kInt32,
           kInt32, kFloat32s, kFloat32s, kFloat32s, kFloat32s, kInt32}},
      {"SPV_NV_ray_tracing", {OpExecuteCallableNV}, kAny, {kInt32, kInt32}},
      {"SPV_NV_bindless_texture", {OpConvertUToImageNV}, kImage, {kInts}},
      {"SPV_NV_bindless_texture", {OpConvertUToSamplerNV}, kSampler, {kInts}},
      {"SPV_NV_bindless_texture", {OpConvertUToSampledImageNV}, kSampledImage, {kInts}},
      {"SPV_NV_bindless_texture", {OpConvertImageToUNV}, kInts, {kImage}},
      {"SPV_NV_bindless_texture", {OpConvertSamplerToUNV}, kInts, {kSampler}},
      {"SPV_NV_bindless_texture", {OpConvertSampledImageToUNV}, kInts, {kSampledImage}},
      {"SPV_AMD_shader_fragment_mask", {OpFragmentMaskFetchAMD}, kInt32, {kAny, kNumbers}},
      {"SPV_AMD_shader_fragment_mask", {OpFragmentFetchAMD}, {P::kNumber, P::kFourComponents},
           {kAny, kNumbers, kInt32}},

      {"SPV_AMD_shader_trinary_minmax", {}, kFloats, {kSame, kSame, kSame}, "SPV_AMD_shader_trinary_minmax",
           {AMD_shader_trinary_minmaxFMin3AMD, AMD_shader_trinary_minmaxFMax3AMD,
            AMD_shader_trinary_minmaxFMid3AMD}},
      {"SPV_AMD_shader_trinary_minmax", {}, kInts, {kMatchingInts, kMatchingInts, kMatchingInts},
           "SPV_AMD_shader_trinary_minmax",
           {AMD_shader_trinary_minmaxUMin3AMD, AMD_shader_trinary_minmaxSMin3AMD,
            AMD_shader_trinary_minmaxUMax3AMD, AMD_shader_trinary_minmaxSMax3AMD,
            AMD_shader_trinary_minmaxUMid3AMD, AMD_shader_trinary_minmaxSMid3AMD}},
  };
  // clang-format on
  return kSignatures;
}

}  // namespace spvfit
