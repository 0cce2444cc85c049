#include "profiles/vulkan/required_limits.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

namespace spvfit::vk {
namespace {

using enum Property;

constexpr int64_t kBindless = 500000;

// A limit and its minimum. An array has one for each axis.
struct Minimum {
  Property property;
  std::vector<int64_t> values;
};

class Table {
 public:
  Table() {
    AddCore();
    AddCoreFeatures();
    AddDescriptors();
    AddMeshShaders();
    AddOtherExtensions();
  }

  std::span<const RequiredLimit> rows() const { return rows_; }

 private:
  void Add(std::initializer_list<Condition> owners, std::initializer_list<Minimum> minimums) {
    for (const Condition owner : owners) {
      for (const auto& [property, values] : minimums) {
        if (values.empty()) rows_.push_back({owner, property, std::nullopt});
        for (size_t axis = 0; axis < values.size(); ++axis)
          rows_.push_back({owner, OnAxis(property, axis), values[axis]});
      }
    }
  }

  void AddCore() {
    Add({Condition::Api(0)}, {{maxBoundDescriptorSets, {4}},
                              {maxColorAttachments, {4}},
                              {maxComputeSharedMemorySize, {16384}},
                              {maxComputeWorkGroupInvocations, {128}},
                              {maxComputeWorkGroupSize_0, {128, 128, 64}},
                              {maxDescriptorSetInputAttachments, {4}},
                              {maxDescriptorSetSampledImages, {48}},
                              {maxDescriptorSetSamplers, {48}},
                              {maxDescriptorSetStorageBuffers, {12}},
                              {maxDescriptorSetStorageImages, {12}},
                              {maxDescriptorSetUniformBuffers, {36}},
                              {maxFragmentCombinedOutputResources, {4}},
                              {maxFragmentInputComponents, {64}},
                              {maxFragmentOutputAttachments, {4}},
                              {maxPerStageDescriptorInputAttachments, {4}},
                              {maxPerStageDescriptorSampledImages, {16}},
                              {maxPerStageDescriptorSamplers, {16}},
                              {maxPerStageDescriptorStorageBuffers, {4}},
                              {maxPerStageDescriptorStorageImages, {4}},
                              {maxPerStageDescriptorUniformBuffers, {12}},
                              {maxPerStageResources},
                              {maxPushConstantsSize, {128}},
                              {maxSampleMaskWords, {1}},
                              {maxStorageBufferRange, {1 << 27}},
                              {maxUniformBufferRange, {16384}},
                              {maxTexelOffset, {7}},
                              {minTexelOffset, {-8}},
                              {maxVertexInputAttributes, {16}},
                              {maxVertexOutputComponents, {64}}});
    Add({Condition::Api(1)},
        {{subgroupSupportedStages, {compute_}},
         {subgroupSupportedOperations,
          {ValueNamed(PropertyType::kSubgroupOperations, "VK_SUBGROUP_FEATURE_BASIC_BIT")}}});
    const int64_t none =
        ValueNamed(PropertyType::kIndependence, "VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_NONE");
    Add({Condition::Api(2), Extension::KHR_shader_float_controls},
        {{denormBehaviorIndependence, {none}}, {roundingModeIndependence, {none}}});
    Add({Condition::Api(4)}, {{maxBoundDescriptorSets, {7}},
                              {maxColorAttachments, {8}},
                              {maxComputeWorkGroupInvocations, {256}},
                              {maxComputeWorkGroupSize_0, {256, 256, 64}},
                              {maxDescriptorSetStorageBuffers, {96}},
                              {maxDescriptorSetStorageImages, {144}},
                              {maxDescriptorSetUniformBuffers, {90}},
                              {maxFragmentCombinedOutputResources, {16}},
                              {maxPerStageDescriptorUniformBuffers, {15}},
                              {maxPerStageResources, {200}},
                              {maxPushConstantsSize, {256}},
                              {maxUniformBufferRange, {65536}},
                              {shaderSignedZeroInfNanPreserveFloat32, {1}}});
  }

  void AddCoreFeatures() {
    Add({Feature::tessellationShader}, {{maxTessellationGenerationLevel, {64}},
                                        {maxTessellationPatchSize, {32}},
                                        {maxTessellationControlPerVertexInputComponents, {64}},
                                        {maxTessellationControlPerVertexOutputComponents, {64}},
                                        {maxTessellationControlPerPatchOutputComponents, {120}},
                                        {maxTessellationControlTotalOutputComponents, {2048}},
                                        {maxTessellationEvaluationInputComponents, {64}},
                                        {maxTessellationEvaluationOutputComponents, {64}}});
    Add({Feature::geometryShader}, {{maxGeometryShaderInvocations, {32}},
                                    {maxGeometryInputComponents, {64}},
                                    {maxGeometryOutputComponents, {64}},
                                    {maxGeometryOutputVertices, {256}},
                                    {maxGeometryTotalOutputComponents, {1024}}});
    Add({Feature::dualSrcBlend}, {{maxFragmentDualSrcAttachments, {1}}});
    Add({Feature::shaderImageGatherExtended},
        {{minTexelGatherOffset, {-8}}, {maxTexelGatherOffset, {7}}});
    Add({Feature::shaderClipDistance}, {{maxClipDistances, {8}}});
    Add({Feature::shaderCullDistance},
        {{maxCullDistances, {8}}, {maxCombinedClipAndCullDistances, {8}}});
    Add({Feature::multiview}, {{maxMultiviewViewCount, {6}}});
  }

  void AddDescriptors() {
    // Any of these features gives the limits a meaning, but only descriptorIndexing has minimums.
    Add({Feature::descriptorBindingSampledImageUpdateAfterBind,
         Feature::descriptorBindingUniformBufferUpdateAfterBind,
         Feature::descriptorBindingStorageBufferUpdateAfterBind,
         Feature::descriptorBindingStorageImageUpdateAfterBind},
        {{maxPerStageDescriptorUpdateAfterBindSamplers},
         {maxPerStageDescriptorUpdateAfterBindSampledImages},
         {maxPerStageDescriptorUpdateAfterBindUniformBuffers},
         {maxPerStageDescriptorUpdateAfterBindStorageBuffers},
         {maxPerStageDescriptorUpdateAfterBindStorageImages},
         {maxPerStageDescriptorUpdateAfterBindInputAttachments},
         {maxPerStageUpdateAfterBindResources},
         {maxDescriptorSetUpdateAfterBindSamplers},
         {maxDescriptorSetUpdateAfterBindSampledImages},
         {maxDescriptorSetUpdateAfterBindUniformBuffers},
         {maxDescriptorSetUpdateAfterBindStorageBuffers},
         {maxDescriptorSetUpdateAfterBindStorageImages}});
    Add({Feature::descriptorIndexing},
        {{maxPerStageDescriptorUpdateAfterBindSamplers, {kBindless}},
         {maxPerStageDescriptorUpdateAfterBindSampledImages, {kBindless}},
         {maxPerStageDescriptorUpdateAfterBindUniformBuffers, {12}},
         {maxPerStageDescriptorUpdateAfterBindStorageBuffers, {kBindless}},
         {maxPerStageDescriptorUpdateAfterBindStorageImages, {kBindless}},
         {maxPerStageDescriptorUpdateAfterBindInputAttachments, {4}},
         {maxPerStageUpdateAfterBindResources, {kBindless}},
         {maxDescriptorSetUpdateAfterBindSamplers, {kBindless}},
         {maxDescriptorSetUpdateAfterBindSampledImages, {kBindless}},
         {maxDescriptorSetUpdateAfterBindUniformBuffers, {36}},
         {maxDescriptorSetUpdateAfterBindStorageBuffers, {kBindless}},
         {maxDescriptorSetUpdateAfterBindStorageImages, {kBindless}}});
    Add({Feature::accelerationStructure, Extension::KHR_acceleration_structure},
        {{maxPerStageDescriptorAccelerationStructures, {16}},
         {maxPerStageDescriptorUpdateAfterBindAccelerationStructures, {kBindless}},
         {maxDescriptorSetAccelerationStructures, {16}},
         {maxDescriptorSetUpdateAfterBindAccelerationStructures, {kBindless}}});
    Add({Extension::NV_ray_tracing}, {{maxDescriptorSetAccelerationStructuresNV, {16}}});
    Add({Feature::descriptorBindingStorageTensorUpdateAfterBind},
        {{maxPerStageDescriptorUpdateAfterBindStorageTensors, {kBindless}},
         {maxDescriptorSetUpdateAfterBindStorageTensors, {kBindless}}});
    Add({Feature::descriptorHeap}, {{samplerDescriptorAlignment, {32}},
                                    {imageDescriptorAlignment, {64}},
                                    {bufferDescriptorAlignment, {128}},
                                    {samplerDescriptorSize, {32}},
                                    {imageDescriptorSize, {64}},
                                    {bufferDescriptorSize, {128}},
                                    {maxPushDataSize, {256}}});
  }

  void AddMeshShaders() {
    Add({Feature::taskShader}, {{maxTaskWorkGroupInvocations, {128}},
                                {maxTaskWorkGroupSize_0, {128, 128, 128}},
                                {maxTaskSharedMemorySize, {32768}},
                                {maxTaskPayloadAndSharedMemorySize, {32768}}});
    Add({Feature::taskShader, Feature::meshShader},
        {{maxTaskPayloadSize, {16384}},
         {maxMeshWorkGroupTotalCount, {1 << 22}},
         {maxMeshWorkGroupCount_0, {65535, 65535, 65535}}});
    Add({Feature::meshShader}, {{maxMeshWorkGroupInvocations, {128}},
                                {maxMeshWorkGroupSize_0, {128, 128, 128}},
                                {maxMeshSharedMemorySize, {28672}},
                                {maxMeshPayloadAndSharedMemorySize, {28672}},
                                {maxMeshOutputMemorySize, {32768}},
                                {maxMeshPayloadAndOutputMemorySize, {48128}},
                                {maxMeshOutputComponents, {128}},
                                {maxMeshOutputVertices, {256}},
                                {maxMeshOutputPrimitives, {256}},
                                {maxMeshOutputLayers, {8}},
                                {maxMeshMultiviewViewCount, {1}},
                                {meshOutputPerVertexGranularity, {32}},
                                {meshOutputPerPrimitiveGranularity, {32}}});
    Add({Feature::taskShaderNV}, {{maxTaskWorkGroupInvocationsNV, {32}},
                                  {maxTaskWorkGroupSizeNV_0, {32, 1, 1}},
                                  {maxTaskTotalMemorySize, {16384}},
                                  {maxTaskOutputCount, {65535}}});
    Add({Feature::meshShaderNV}, {{maxMeshWorkGroupInvocationsNV, {32}},
                                  {maxMeshWorkGroupSizeNV_0, {32, 1, 1}},
                                  {maxMeshTotalMemorySize, {16384}},
                                  {maxMeshOutputVerticesNV, {256}},
                                  {maxMeshOutputPrimitivesNV, {256}},
                                  {maxMeshMultiviewViewCountNV, {1}}});
  }

  void AddOtherExtensions() {
    Add({Feature::transformFeedback, Feature::geometryStreams, Extension::EXT_transform_feedback},
        {{maxTransformFeedbackStreams, {1}},
         {maxTransformFeedbackBuffers, {1}},
         {maxTransformFeedbackStreamDataSize, {512}},
         {maxTransformFeedbackBufferDataSize, {512}},
         {maxTransformFeedbackBufferDataStride, {512}},
         {transformFeedbackRasterizationStreamSelect}});
    Add({Extension::EXT_conservative_rasterization}, {{fullyCoveredFragmentShaderInputVariable}});
    Add({Feature::textureBlockMatch, Feature::textureBlockMatch2},
        {{maxBlockMatchRegion_0, {64, 64}}});
    Add({Feature::textureBoxFilter}, {{maxBoxFilterBlockSize_0, {64, 64}}});
    Add({Feature::pushConstantBank}, {{maxGraphicsPushConstantBanks},
                                      {maxComputePushConstantBanks},
                                      {maxGraphicsPushDataBanks},
                                      {maxComputePushDataBanks}});
    Add({Feature::rayTracingPipeline, Extension::KHR_ray_tracing_pipeline},
        {{maxRayHitAttributeSize, {32}}});
    // The compute stage is promised where these members are described, not in the tables.
    Add({Feature::cooperativeMatrix}, {{cooperativeMatrixSupportedStages, {compute_}}});
    Add({Feature::cooperativeMatrixNV}, {{cooperativeMatrixSupportedStagesNV, {compute_}}});
    Add({Feature::cooperativeVector},
        {{cooperativeVectorSupportedStages, {compute_}}, {maxCooperativeVectorComponents, {128}}});
    Add({Feature::cooperativeMatrixFlexibleDimensions},
        {{cooperativeMatrixFlexibleDimensionsMaxDimension, {256}}});
    Add({Feature::cooperativeMatrixWorkgroupScope},
        {{cooperativeMatrixWorkgroupScopeMaxWorkgroupSize},
         {cooperativeMatrixWorkgroupScopeReservedSharedMemory}});
    Add({Feature::longVector}, {{maxVectorComponents, {1024}}});
    Add({Feature::tensors}, {{maxTensorDimensionCount, {4}},
                             {maxTensorElements, {65536}},
                             {maxPerDimensionTensorElements, {65536}}});
    Add({Feature::shaderTensorAccess}, {{maxTensorShaderAccessArrayLength, {4}},
                                        {maxTensorShaderAccessSize, {4}},
                                        {maxPerStageDescriptorSetStorageTensors, {16}},
                                        {maxDescriptorSetStorageTensors, {16}},
                                        {shaderTensorSupportedStages, {compute_}}});
    Add({Feature::shaderEnqueue}, {{maxExecutionGraphDepth, {32}},
                                   {maxExecutionGraphShaderOutputNodes, {256}},
                                   {maxExecutionGraphShaderPayloadSize, {32768}},
                                   {maxExecutionGraphShaderPayloadCount, {256}},
                                   {maxExecutionGraphWorkgroupCount_0, {65535, 65535, 65535}},
                                   {maxExecutionGraphWorkgroups, {(1 << 24) - 1}}});
    Add({Feature::tileShading}, {{maxTileShadingRate_0}, {maxTileShadingRate_1}});
    Add({Feature::tileShadingDispatchTile}, {{maxTileShadingRate_0, {8, 8}}});
  }

  int64_t compute_ = ValueNamed(PropertyType::kStages, "VK_SHADER_STAGE_COMPUTE_BIT");
  std::vector<RequiredLimit> rows_;
};

std::vector<RequiredLimit> FindReportedProperties() {
  std::vector<StructSource> sources(StructSources().begin(), StructSources().end());
  std::ranges::sort(sources, {}, &StructSource::canonical);
  std::vector<RequiredLimit> rows;
  for (const StructMember<Property>& member : PropertyMembers()) {
    for (const StructSource& source :
         std::ranges::equal_range(sources, member.structure, {}, &StructSource::canonical)) {
      for (size_t axis = 0; axis < InfoOf(member.value).axes; ++axis)
        rows.push_back({source.provider, OnAxis(member.value, axis), std::nullopt});
    }
  }
  return rows;
}

// A module's amount is rounded up to these, or must be a multiple of them.
bool IsDivisor(Property property) {
  constexpr PropertySet kDivisors = {
      meshOutputPerVertexGranularity,   meshOutputPerPrimitiveGranularity,
      meshOutputPerVertexGranularityNV, meshOutputPerPrimitiveGranularityNV,
      samplerDescriptorAlignment,       imageDescriptorAlignment,
      bufferDescriptorAlignment,        tensorDescriptorAlignment};
  return kDivisors.contains(property);
}

// vk.xml's `limittype`, but for the members where it contradicts the tables.
Better BetterOf(Property property) {
  constexpr PropertySet kLess = {cooperativeMatrixWorkgroupScopeReservedSharedMemory,
                                 samplerDescriptorSize,
                                 imageDescriptorSize,
                                 bufferDescriptorSize,
                                 tensorDescriptorSize,
                                 samplerHeapAlignment,
                                 resourceHeapAlignment};
  constexpr PropertySet kMore = {maxPushDataSize, maxSamplerHeapSize, maxResourceHeapSize,
                                 maxDescriptorHeapEmbeddedSamplers};
  if (kLess.contains(property)) return Better::kLess;
  if (kMore.contains(property)) return Better::kMore;
  // A device with subgroups of 64 need not have any of 32.
  return property == subgroupSize ? Better::kNeither : InfoOf(property).better;
}

}  // namespace

std::span<const RequiredLimit> RequiredLimits() {
  static const Table kTable;
  return kTable.rows();
}

std::span<const RequiredLimit> ReportedProperties() {
  static const std::vector<RequiredLimit> kRows = FindReportedProperties();
  return kRows;
}

std::span<const DescriptorTotal> DescriptorTotals() {
  static constexpr auto kTotals = std::to_array<DescriptorTotal>({
      {maxPerStageDescriptorSamplers, maxDescriptorSetSamplers, 16},
      {maxPerStageDescriptorUniformBuffers, maxDescriptorSetUniformBuffers, 12},
      {maxPerStageDescriptorStorageBuffers, maxDescriptorSetStorageBuffers, 4},
      {maxPerStageDescriptorSampledImages, maxDescriptorSetSampledImages, 16},
      {maxPerStageDescriptorStorageImages, maxDescriptorSetStorageImages, 4},
      {maxPerStageDescriptorInputAttachments, maxDescriptorSetInputAttachments},
      {maxPerStageDescriptorAccelerationStructures, maxDescriptorSetAccelerationStructures},
      {maxPerStageDescriptorSetStorageTensors, maxDescriptorSetStorageTensors},
      {maxPerStageDescriptorUpdateAfterBindSamplers, maxDescriptorSetUpdateAfterBindSamplers},
      {maxPerStageDescriptorUpdateAfterBindUniformBuffers,
       maxDescriptorSetUpdateAfterBindUniformBuffers},
      {maxPerStageDescriptorUpdateAfterBindStorageBuffers,
       maxDescriptorSetUpdateAfterBindStorageBuffers},
      {maxPerStageDescriptorUpdateAfterBindSampledImages,
       maxDescriptorSetUpdateAfterBindSampledImages},
      {maxPerStageDescriptorUpdateAfterBindStorageImages,
       maxDescriptorSetUpdateAfterBindStorageImages},
      {maxPerStageDescriptorUpdateAfterBindAccelerationStructures,
       maxDescriptorSetUpdateAfterBindAccelerationStructures},
      {maxPerStageDescriptorUpdateAfterBindStorageTensors,
       maxDescriptorSetUpdateAfterBindStorageTensors},
  });
  return kTotals;
}

std::optional<Property> TotalOf(Property per_stage) {
  const auto found = std::ranges::find(DescriptorTotals(), per_stage, &DescriptorTotal::per_stage);
  return found != DescriptorTotals().end() ? std::optional(found->total) : std::nullopt;
}

// Neither vk.xml nor the grammar has dates. A test fails once vk.xml lists any of these.
bool IsNewerThanRegistry(spvfit::Extension extension) {
  constexpr auto kNewer = std::to_array<std::string_view>(
      {"SPV_KHR_abort", "SPV_KHR_constant_data", "SPV_KHR_poison_freeze",
       "SPV_QCOM_cooperative_matrix_conversion", "SPV_VALVE_mixed_float_dot_product"});
  return std::ranges::count(kNewer, spvfit::NameOf(extension)) != 0;
}

std::optional<int64_t> CommonValue(Property property, int64_t a, int64_t b) {
  if (a == b) return a;
  const PropertyType type = InfoOf(property).type;
  if (type == PropertyType::kIndependence) {
    const int64_t none = ValueNamed(type, "VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_NONE");
    return a == none || b == none
               ? none
               : ValueNamed(type, "VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_32_BIT_ONLY");
  }
  if (!IsNumber(type)) return a & b;
  if (IsDivisor(property)) {
    const bool small = std::max(a, b) <= INT32_MAX;
    return small && a != 0 && b != 0 ? std::lcm(a, b) : std::max(a, b);
  }
  const Better better = BetterOf(property);
  if (better == Better::kNeither) return std::nullopt;
  return better == Better::kMore ? std::min(a, b) : std::max(a, b);
}

}  // namespace spvfit::vk
