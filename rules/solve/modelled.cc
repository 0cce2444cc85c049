#include "rules/solve/modelled.h"

#include <array>

namespace spvfit {
namespace {

using enum Capability;

// Before adding a capability, read its specification, and give a pass in rules/infer whatever it
// allows that no token shows.
// clang-format off
constexpr std::array kModelled = {
    // SPIR-V 1.6 revision 6, 3.2.30.
    Matrix, Geometry, Tessellation, Addresses, Vector16, Float16Buffer, Float16, Float64, Int64,
    Int64Atomics, ImageBasic, ImageReadWrite, ImageMipmap, Pipes, Groups, DeviceEnqueue,
    LiteralSampler, AtomicStorage, Int16, TessellationPointSize, GeometryPointSize,
    ImageGatherExtended, StorageImageMultisample, UniformBufferArrayDynamicIndexing,
    SampledImageArrayDynamicIndexing, StorageBufferArrayDynamicIndexing,
    StorageImageArrayDynamicIndexing, ClipDistance, CullDistance, ImageCubeArray, ImageRect,
    SampledRect, GenericPointer, Int8, InputAttachment, SparseResidency, MinLod, Sampled1D, Image1D,
    SampledCubeArray, SampledBuffer, ImageBuffer, ImageMSArray, StorageImageExtendedFormats,
    ImageQuery, DerivativeControl, InterpolationFunction, TransformFeedback,
    StorageImageReadWithoutFormat, StorageImageWriteWithoutFormat, SubgroupDispatch, NamedBarrier,
    PipeStorage, GroupNonUniform, GroupNonUniformVote, GroupNonUniformArithmetic,
    GroupNonUniformBallot, GroupNonUniformShuffle, GroupNonUniformShuffleRelative,
    GroupNonUniformClustered, GroupNonUniformQuad, ShaderLayer, ShaderViewportIndex,
    UniformDecoration,
    // The specifications of their extensions, in SPIRV-Registry.
    CoreBuiltinsARM, TileImageColorReadAccessEXT, TileImageDepthReadAccessEXT,
    TileImageStencilReadAccessEXT, TensorsARM, StorageTensorArrayDynamicIndexingARM,
    StorageTensorArrayNonUniformIndexingARM, GraphARM, CooperativeMatrixLayoutsARM, Float8EXT,
    Float8CooperativeMatrixEXT, FragmentShadingRateKHR, SubgroupBallotKHR, DrawParameters,
    WorkgroupMemoryExplicitLayout8BitAccessKHR, WorkgroupMemoryExplicitLayout16BitAccessKHR,
    SubgroupVoteKHR, StorageBuffer16BitAccess, UniformAndStorageBuffer16BitAccess,
    StoragePushConstant16, StorageInputOutput16, DeviceGroup, MultiView,
    VariablePointersStorageBuffer, VariablePointers, AtomicStorageOps, SampleMaskPostDepthCoverage,
    StorageBuffer8BitAccess, UniformAndStorageBuffer8BitAccess, StoragePushConstant8,
    DenormPreserve, DenormFlushToZero, SignedZeroInfNanPreserve, RoundingModeRTE, RoundingModeRTZ,
    RayQueryKHR, RayTraversalPrimitiveCullingKHR, RayTracingKHR, TextureSampleWeightedQCOM,
    TextureBoxFilterQCOM, TextureBlockMatchQCOM, CooperativeMatrixConversionQCOM,
    TextureBlockMatch2QCOM, Float16ImageAMD, ImageGatherBiasLodAMD, FragmentMaskAMD,
    StencilExportEXT, ImageReadWriteLodAMD, Int64ImageEXT, ShaderClockKHR, ShaderEnqueueAMDX,
    QuadControlKHR, Int4TypeINTEL, Int4CooperativeMatrixINTEL, BFloat16TypeKHR,
    BFloat16DotProductKHR, BFloat16CooperativeMatrixKHR, AbortKHR, ConstantDataKHR, PoisonFreezeKHR,
    SampleMaskOverrideCoverageNV, GeometryShaderPassthroughNV, ShaderViewportIndexLayerEXT,
    ShaderViewportMaskNV, ShaderStereoViewNV, PerViewAttributesNV, FragmentFullyCoveredEXT,
    MeshShadingNV, ImageFootprintNV, MeshShadingEXT, FragmentBarycentricKHR,
    ComputeDerivativeGroupQuadsKHR, FragmentDensityEXT, GroupNonUniformPartitionedEXT,
    ShaderNonUniform, RuntimeDescriptorArray, InputAttachmentArrayDynamicIndexing,
    UniformTexelBufferArrayDynamicIndexing, StorageTexelBufferArrayDynamicIndexing,
    UniformBufferArrayNonUniformIndexing, SampledImageArrayNonUniformIndexing,
    StorageBufferArrayNonUniformIndexing, StorageImageArrayNonUniformIndexing,
    InputAttachmentArrayNonUniformIndexing, UniformTexelBufferArrayNonUniformIndexing,
    StorageTexelBufferArrayNonUniformIndexing, RayTracingPositionFetchKHR, RayTracingNV,
    RayTracingMotionBlurNV, VulkanMemoryModelDeviceScope, PhysicalStorageBufferAddresses,
    ComputeDerivativeGroupLinearKHR, FragmentShaderSampleInterlockEXT,
    FragmentShaderShadingRateInterlockEXT, ShaderSMBuiltinsNV, FragmentShaderPixelInterlockEXT,
    DemoteToHelperInvocation, DisplacementMicromapNV, RayTracingOpacityMicromapEXT,
    ShaderInvocationReorderNV, ShaderInvocationReorderEXT, RayQueryPositionFetchKHR,
    CooperativeVectorNV, AtomicFloat16VectorNV, RayTracingDisplacementMicromapNV, RawAccessChainsNV,
    RayTracingSpheresGeometryNV, RayTracingLinearSweptSpheresGeometryNV, LongVectorEXT,
    Shader64BitIndexingEXT, CooperativeMatrixReductionsNV, CooperativeMatrixConversionsNV,
    CooperativeMatrixPerElementOperationsNV, CooperativeMatrixTensorAddressingNV,
    CooperativeMatrixBlockLoadsNV, CooperativeVectorTrainingNV,
    RayTracingClusterAccelerationStructureNV, TensorAddressingNV, SubgroupShuffleINTEL,
    SubgroupBufferBlockIOINTEL, SubgroupImageBlockIOINTEL, SubgroupImageMediaBlockIOINTEL,
    IntegerFunctions2INTEL, AtomicFloat32MinMaxEXT, AtomicFloat64MinMaxEXT, AtomicFloat16MinMaxEXT,
    ExpectAssumeKHR, VariableLengthArrayINTEL, FPFastMathModeINTEL,
    ArbitraryPrecisionIntegersALTERA, UnstructuredLoopControlsINTEL, KernelAttributesINTEL,
    FPGAKernelAttributesINTEL, DotProductInputAll, DotProductInput4x8Bit,
    DotProductInput4x8BitPacked, DotProduct, RayCullMaskKHR, CooperativeMatrixKHR,
    ReplicatedCompositesEXT, BitInstructions, GroupNonUniformRotateKHR, FloatControls2, FMAKHR,
    AtomicFloat32AddEXT, AtomicFloat64AddEXT, LongCompositesINTEL, OptNoneEXT, AtomicFloat16AddEXT,
    BFloat16ConversionINTEL, SplitBarrierINTEL, ArithmeticFenceEXT, FPGAKernelAttributesv2INTEL,
    FPMaxErrorINTEL, GlobalVariableHostAccessINTEL, SubgroupBufferPrefetchINTEL,
    Subgroup2DBlockIOINTEL, Subgroup2DBlockTransformINTEL, Subgroup2DBlockTransposeINTEL,
    SubgroupMatrixMultiplyAccumulateINTEL, TernaryBitwiseFunctionINTEL,
    UntypedVariableLengthArrayINTEL, GroupUniformArithmeticKHR, TensorFloat32RoundingINTEL,
    MaskedGatherScatterINTEL, CacheControlsINTEL, RegisterLimitsINTEL,
    DotProductFloat16AccFloat32VALVE, DotProductFloat16AccFloat16VALVE, DotProductBFloat16AccVALVE,
    DotProductFloat8AccFloat32VALVE,
};
// clang-format on

}  // namespace

const CapabilitySet& ModelledCapabilities() {
  static const CapabilitySet kAll = [] {
    CapabilitySet all;
    for (const Capability capability : kModelled) all.insert(capability);
    return all;
  }();
  return kAll;
}

}  // namespace spvfit
