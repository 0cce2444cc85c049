#include "profiles/model/target.h"

#include <map>
#include <vector>

#include "absl/strings/str_cat.h"
#include "gtest/gtest.h"
#include "profiles/vulkan/versions.h"
#include "tools/dev/fixtures/profile.h"

namespace spvfit {
namespace {

using enum Capability;
using enum vk::Property;

TEST(Target, OffersWhatIsImpliedOrAbsorbed) {
  const Target target(ProfileOf("{version: 1.3, capabilities: [GeometryPointSize]}"));
  EXPECT_EQ(target.Offers(Matrix), Offer::kYes);
  EXPECT_EQ(target.Offers(Tessellation), Offer::kNo);
  EXPECT_EQ(target.Offers(Extension::SPV_KHR_16bit_storage), Offer::kYes);
  EXPECT_EQ(target.Offers(Extension::SPV_KHR_float_controls), Offer::kNo);
}

TEST(VulkanTarget, HasTheLimitsThatTheSpecificationPromises) {
  constexpr PropertyValue kAbsent;
  constexpr PropertyValue kUnknown = {.exact = false};
  struct Case {
    const char* section;
    vk::Property property;
    PropertyValue value;
  };
  const std::vector<Case> cases = {
      {"1.3", maxComputeWorkGroupSize_1, {128}},
      {"1.4", maxComputeWorkGroupSize_1, {256}},
      {"1.4, properties: {maxPushConstantsSize: 64}", maxPushConstantsSize, {64}},
      {"1.4, unknown: [maxPushConstantsSize]", maxPushConstantsSize, {256, false}},
      {"1.0, unknown: [maxPushConstantsSize], properties: {maxPushConstantsSize: 200}",
       maxPushConstantsSize,
       {200, false}},
      {"1.0", maxPerStageResources, {44}},
      {"1.0, properties: {maxPerStageDescriptorSampledImages: 99}", maxPerStageResources, {127}},
      {"1.0, properties: {maxPerStageDescriptorSampledImages: 101}", maxPerStageResources, {128}},
      {"1.4", maxPerStageResources, {200}},
      {"1.0", subgroupSupportedOperations, kAbsent},
      {"1.1", subgroupSupportedOperations, {1}},
      {"1.1, properties: {subgroupSupportedOperations: [vote]}", subgroupSupportedOperations, {3}},
      {"1.1", subgroupSize, kUnknown},
      {"1.0, properties: {maxGeometryOutputVertices: 0}", maxGeometryOutputVertices, kAbsent},
      {"1.0, unknown: [maxGeometryOutputVertices]", maxGeometryOutputVertices, kAbsent},
      {"1.0, features: [geometryShader]", maxGeometryOutputVertices, {256}},
      {"1.0, unknown: [geometryShader]", maxGeometryOutputVertices, {256, false}},
      {"1.4", minTexelGatherOffset, {-8}},
      {"1.2, features: [meshShader]", maxMeshWorkGroupInvocations, {128}},
      {"1.2, features: [meshShaderNV]", maxMeshWorkGroupInvocations, kAbsent},
      {"1.2, features: [meshShaderNV]", maxMeshWorkGroupInvocationsNV, {32}},
      {"1.2, extensions: [VK_NV_mesh_shader]", meshOutputPerVertexGranularityNV, kUnknown},
      {"1.2, extensions: [VK_EXT_descriptor_indexing]",
       maxPerStageDescriptorUpdateAfterBindSampledImages,
       {500000}},
      {"1.2, features: [descriptorBindingSampledImageUpdateAfterBind], unknown: "
       "[descriptorIndexing]",
       maxPerStageDescriptorUpdateAfterBindSampledImages, kUnknown},
      {"1.2", maxSubgroupSize, kAbsent},
      {"1.3", maxSubgroupSize, kUnknown},
      {"1.2", denormBehaviorIndependence, {2}},
      {"1.4", shaderSignedZeroInfNanPreserveFloat16, kAbsent},
      {"1.4, features: [shaderFloat16]", shaderSignedZeroInfNanPreserveFloat16, {1}},
      {"1.3, features: [cooperativeMatrixWorkgroupScope]",
       cooperativeMatrixWorkgroupScopeReservedSharedMemory,
       {8192}},
      {"1.3, features: [cooperativeMatrixWorkgroupScope], properties: {subgroupSize: 32}",
       cooperativeMatrixWorkgroupScopeMaxWorkgroupSize,
       {64}},
  };
  for (const auto& [section, property, value] : cases) {
    EXPECT_EQ(
        Target(ProfileOf(absl::StrCat("vulkan: {api_version: ", section, "}"))).ValueOf(property),
        value)
        << section << ": " << NameOf(property);
  }
  EXPECT_EQ(Target(ProfileOf("{capabilities: [Geometry], vulkan: {api_version: 1.0}}"))
                .ValueOf(maxGeometryOutputVertices),
            PropertyValue{256});
}

TEST(Target, APlainProfileHasTheComputeMinimumsOfVulkanAndNoOthers) {
  const Target target(ProfileOf("{version: 1.3, capabilities: [Shader]}"));
  std::map<vk::Property, int64_t> limits;
  for (const vk::Property property : vk::PropertySet::All()) {
    if (const auto value = target.ValueOf(property).guaranteed) limits[property] = *value;
  }
  EXPECT_EQ(limits, (std::map<vk::Property, int64_t>{{maxComputeWorkGroupInvocations, 128},
                                                     {maxComputeWorkGroupSize_0, 128},
                                                     {maxComputeWorkGroupSize_1, 128},
                                                     {maxComputeWorkGroupSize_2, 64},
                                                     {maxComputeSharedMemorySize, 16384}}));
}

TEST(VulkanTarget, HasTheFormatsThatTheSpecificationPromises) {
  using enum vk::Access;
  using enum vk::Format;
  using enum Offer;
  struct Case {
    const char* keys;
    vk::FormatUse use;
    Offer offer;
  };
  const std::vector<Case> cases = {
      {"", {R32G32_SFLOAT, kStorageImage}, kYes},
      {"", {R32_SINT, kStorageTexelBufferAtomic}, kYes},
      {"", {R8_UNORM, kUniformTexelBuffer}, kYes},
      {"", {R16_UNORM, kUniformTexelBuffer}, kNo},
      {"", {R8_UNORM, kStorageImage}, kNo},
      {"features: shaderStorageImageExtendedFormats", {R8_UNORM, kStorageImage}, kYes},
      {"features: shaderStorageImageExtendedFormats", {R8_UNORM, kStorageTexelBuffer}, kNo},
      {"unknown: shaderStorageImageExtendedFormats", {R8_UNORM, kStorageImage}, kUnknown},
      {"", {R32_SFLOAT, kStorageImageAtomic}, kNo},
      {"features: shaderImageFloat32AtomicAdd", {R32_SFLOAT, kStorageImageAtomic}, kYes},
      {"features: shaderImageInt64Atomics", {R64_SINT, kStorageImageAtomic}, kYes},
      {"features: shaderImageInt64Atomics", {R64_SINT, kStorageTexelBuffer}, kNo},
      {"formats: {storage_image: r8_unorm}", {R8_UNORM, kStorageImage}, kYes},
      {"formats: {storage_image: r8_unorm}", {R32_UINT, kStorageImage}, kYes},
      {"denied_formats: {storage_image: r32_uint}", {R32_UINT, kStorageImage}, kNo},
      {"unknown_formats: {storage_image: r32_uint}", {R32_UINT, kStorageImage}, kYes},
      {"unknown_formats: {storage_image: r8_uint}", {R8_UINT, kStorageImage}, kUnknown},
  };
  for (const auto& [keys, use, offer] : cases) {
    EXPECT_EQ(Target(ProfileOf(absl::StrCat("vulkan: {api_version: 1.0, ", keys, "}"))).Offers(use),
              offer)
        << keys << ": " << NameOf(use);
  }
}

TEST(VulkanTarget, EachVersionOfSpirvHasALowestVersionOfVulkan) {
  std::vector<int> lowest;
  for (const Version spirv : {k1_0, k1_1, k1_3, k1_4, k1_5, k1_6, kNoVersion})
    lowest.push_back(vk::LowestApiMinor(spirv));
  EXPECT_EQ(lowest, (std::vector{0, 1, 1, 1, 2, 3, 3}));
}

}  // namespace
}  // namespace spvfit
