#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/substitute.h"
#include "gtest/gtest.h"
#include "profiles/load/load.h"
#include "profiles/model/target.h"
#include "support/json/reader.h"
#include "tools/dev/testing/scratch.h"

namespace spvfit {
namespace {

using enum vk::Feature;
using enum vk::Property;

class Import : public testing::Test {
 protected:
  // Single quotes stand for double ones.
  void Write(const std::string& name, std::string_view json) const {
    scratch_.Write(name, absl::StrReplaceAll(json, {{"'", "\""}}));
  }

  absl::StatusOr<Profile> Load(const std::string& reference,
                               std::optional<DumpKind> kind = {}) const {
    return LoadProfile(reference, scratch_.path(), kind);
  }

  Profile Imported(std::string_view json, std::optional<DumpKind> kind = {}) const {
    Write("d.json", json);
    const auto profile = Load("d.json", kind);
    EXPECT_EQ(profile.status().message(), "");
    return profile.ok() ? *profile : Profile{.vulkan = VulkanProfile()};
  }

  std::string Fault(std::string_view json, const std::string& reference = "d.json") const {
    Write("d.json", json);
    return absl::StrReplaceAll(Load(reference).status().message(),
                               {{scratch_.path().string() + "/", ""}});
  }

 private:
  Scratch scratch_;
};

std::string OneBlock(std::string_view name, std::string_view version, std::string_view block) {
  return absl::Substitute(
      "{'capabilities': {'$0': $2}, 'profiles': {'P': {'api-version': '$1', 'capabilities': "
      "['$0']}}}",
      name, version, block);
}

std::string WithLimits(std::string_view limits) {
  return OneBlock(
      "b", "1.0.0",
      absl::StrCat("{'properties': {'VkPhysicalDeviceProperties': {'limits': ", limits, "}}}"));
}

TEST_F(Import, ReadsEverySpellingAndKeepsEveryValue) {
  const Profile expected = {
      .name = "Phone",
      .vendor_id = 0x5143,
      .device_id = 7,
      .device_type = DeviceType::kIntegratedGpu,
      .limits = {{maxComputeWorkGroupSize_0, 512},
                 {maxComputeWorkGroupSize_1, 256},
                 {maxComputeWorkGroupSize_2, 64},
                 {minTexelOffset, -16},
                 {maxViewports, 4},
                 {subgroupSupportedStages, 0x30},
                 {roundingModeIndependence, 2},
                 {maxTileShadingRate_0, 8},
                 {maxTileShadingRate_1, 4},
                 {bufferDescriptorAlignment, INT64_MAX}},
      .vulkan =
          VulkanProfile{.api_minor = 1,
                        .extensions = {vk::Extension::KHR_spirv_1_4, vk::Extension::KHR_swapchain},
                        .features = {shaderInt16, shaderInt8, meshShaderNV, wideLines}}};
  EXPECT_EQ(Imported("\xEF\xBB\xBF" + OneBlock("b", "1.1.128", R"({
    'extensions': {'VK_KHR_spirv_1_4': 1, 'VK_KHR_swapchain': 70, 'VK_ACME_new': 1},
    'features': {
      'VkPhysicalDeviceFeatures2': {'features': {'shaderInt16': true, 'shaderInt64': false, 'wideLines': true}},
      'VkPhysicalDeviceFloat16Int8FeaturesKHR': {'shaderInt8': true},
      'VkPhysicalDeviceMeshShaderFeaturesNV': {'meshShader': true},
      'VkPhysicalDeviceNewFeaturesACME': {'shaderFloat64': true}},
    'properties': {
      'VkPhysicalDeviceProperties': {
        'deviceName': 'Phone', 'vendorID': 20803, 'deviceID': 7,
        'deviceType': 'VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU',
        'limits': {'maxComputeWorkGroupSize': [512, 256, 64], 'minTexelOffset': -16, 'maxViewports': 4}},
      'VkPhysicalDeviceSubgroupProperties': {'supportedStages': ['VK_SHADER_STAGE_ALL',
        'VK_SHADER_STAGE_ALL_GRAPHICS', 'VK_SHADER_STAGE_FRAGMENT_BIT', 'VK_SHADER_STAGE_COMPUTE_BIT']},
      'VkPhysicalDeviceFloatControlsPropertiesKHR': {
        'roundingModeIndependence': 'VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_NONE_KHR'},
      'VkPhysicalDeviceTileShadingPropertiesQCOM': {'maxTileShadingRate': {'width': 8, 'height': 4}},
      'VkPhysicalDeviceDescriptorHeapPropertiesEXT': {'bufferDescriptorAlignment': '18446744073709551615'}}})")),
            expected);
}

TEST_F(Import, SilenceIsUnknownOfADeviceAndNoOfRequirements) {
  constexpr std::string_view kBlock = R"({
    'extensions': {'VK_KHR_shader_float16_int8': 1, 'VK_KHR_shader_clock': 1},
    'features': {'VkPhysicalDeviceShaderFloat16Int8Features': {'shaderInt8': false}}})";
  const auto offers = [&](std::string_view block_name, std::optional<DumpKind> kind) {
    const Target target(Imported(OneBlock(block_name, "1.1.0", kBlock), kind));
    return std::vector{target.Meets(shaderFloat16),
                       target.Meets(shaderDeviceClock),
                       target.Offers(Capability::GroupNonUniformVote),
                       target.Meets(shaderInt8),
                       target.Meets(rayQuery),
                       target.Meets(multiview)};
  };
  using enum Offer;
  const std::vector device = {kUnknown, kUnknown, kUnknown, kNo, kNo, kYes};
  const std::vector requirements = {kNo, kNo, kNo, kNo, kNo, kYes};
  EXPECT_EQ(offers("device", {}), device);
  EXPECT_EQ(offers("baseline", {}), requirements);
  EXPECT_EQ(offers("baseline", DumpKind::kDevice), device);
  EXPECT_EQ(offers("device", DumpKind::kRequirements), requirements);
}

TEST_F(Import, AMandatoryFeatureThatADeviceDeniesIsUnknown) {
  const std::string json = OneBlock(
      "device", "1.2.0",
      "{'features': {'VkPhysicalDeviceVulkan12Features': {'subgroupBroadcastDynamicId': false}}}");
  const Target target(Imported(json));
  EXPECT_EQ(target.Meets(subgroupBroadcastDynamicId), Offer::kUnknown);
  EXPECT_EQ(target.Meets(shaderSubgroupExtendedTypes), Offer::kYes);
}

TEST_F(Import, MergesBlocksAndGuaranteesWhatAlternativesShare) {
  const Profile expected = {.name = "P",
                            .limits = {{maxPushConstantsSize, 256},
                                       {minTexelOffset, -32},
                                       {subgroupSupportedOperations, 0xB}},
                            .vulkan = VulkanProfile{.api_minor = 1, .features = {shaderInt16}}};
  EXPECT_EQ(Imported(R"({'capabilities': {
    'a': {'properties': {
      'VkPhysicalDeviceProperties': {'limits': {'maxPushConstantsSize': 192, 'minTexelOffset': -32}},
      'VkPhysicalDeviceSubgroupProperties': {'subgroupSize': 4, 'supportedOperations': ['VK_SUBGROUP_FEATURE_VOTE_BIT']}}},
    'b': {'features': {'VkPhysicalDeviceFeatures': {'shaderInt16': true, 'shaderInt64': true}},
          'properties': {
      'VkPhysicalDeviceProperties': {'limits': {'maxPushConstantsSize': 512, 'minTexelOffset': -16}},
      'VkPhysicalDeviceVulkan11Properties': {'subgroupSupportedOperations': 13}}},
    'c': {'features': {'VkPhysicalDeviceFeatures': {'shaderInt16': true}},
          'properties': {
      'VkPhysicalDeviceProperties': {'limits': {'maxPushConstantsSize': 256, 'minTexelOffset': -64,
                                                'maxBoundDescriptorSets': 8}},
      'VkPhysicalDeviceSubgroupProperties': {'supportedOperations': 25}}},
    'd': {'features': {'VkPhysicalDeviceFeatures': {'shaderFloat64': true}}}},
    'profiles': {'P': {'api-version': '1.1.0', 'capabilities': ['a', ['b', 'c']], 'optionals': ['d']}}})"),
            expected);
}

TEST_F(Import, RaisesRequirementsToTheirVersionsMinimums) {
  const std::string old_limit = WithLimits("{'maxPushConstantsSize': 128}");
  const std::string json = absl::StrReplaceAll(old_limit, {{"1.0.0", "1.4.0"}});
  EXPECT_EQ(Imported(json).limits.at(maxPushConstantsSize), 256);
  EXPECT_EQ(Imported(json, DumpKind::kDevice).limits.at(maxPushConstantsSize), 128);
}

TEST_F(Import, SeeksAParentInTheFileThenTheFolderThenTheBuiltins) {
  const auto parent = [](std::string_view feature, std::string_view others) {
    return absl::Substitute(
        "{'capabilities': {'b': {'features': {'VkPhysicalDeviceFeatures': {'$0': true}}}}, "
        "'profiles': "
        "{'VP_LUNARG_minimum_requirements_1_2': {'api-version': '1.0.0', 'capabilities': "
        "['b']}$1}}",
        feature, others);
  };
  const std::string child =
      "'C': {'api-version': '1.0.0', 'capabilities': [], 'profiles': "
      "['VP_LUNARG_minimum_requirements_1_2']}";
  const std::string orphan = absl::StrCat("{'profiles': {", child, "}}");
  EXPECT_EQ(Imported(orphan).vulkan, VulkanProfile{.api_minor = 2});
  Write("parent.json", parent("shaderInt16", ""));
  EXPECT_EQ(Imported(orphan).vulkan, VulkanProfile{.features = {shaderInt16}});
  Write("both.json", parent("shaderInt64", ", " + child));
  EXPECT_EQ(Load("both.json#C")->vulkan, VulkanProfile{.features = {shaderInt64}});
}

TEST_F(Import, ReadsAGpuinfoReport) {
  const Profile expected = {
      .name = "GPU",
      .description = "GPU driver 1.2",
      .vendor_id = 4318,
      .device_type = DeviceType::kDiscreteGpu,
      .limits = {{maxComputeSharedMemorySize, 32768},
                 {subgroupSupportedStages, 0x21},
                 {subgroupQuadOperationsInAllStages, 1},
                 {maxMeshOutputVerticesNV, 512},
                 {shaderDenormPreserveFloat16, 0},
                 {denormBehaviorIndependence, 1}},
      .vulkan = VulkanProfile{
          .api_minor = 1,
          .extensions = {vk::Extension::NV_mesh_shader},
          .features = {shaderInt64, variablePointers, meshShaderNV, shaderDrawParameters}}};
  EXPECT_EQ(Imported(R"({
    'core11': {'features': {'variablePointers': 1, 'storageInputOutput16': 0}},
    'environment': {'reportversion': '3.2'},
    'extended': {
      'devicefeatures2': [
        {'extension': 'VK_NV_mesh_shader', 'name': 'meshShader', 'supported': true},
        {'extension': 'VK_KHR_shader_draw_parameters', 'name': 'shaderDrawParameters', 'supported': true}],
      'deviceproperties2': [
        {'extension': 'VK_NV_mesh_shader', 'name': 'maxMeshOutputVertices', 'value': '512'},
        {'extension': 'VK_KHR_shader_float_controls', 'name': 'shaderDenormPreserveFloat16', 'value': 'false'},
        {'extension': 'VK_KHR_shader_float_controls', 'name': 'denormBehaviorIndependence', 'value': '1'}]},
    'extensions': [{'extensionName': 'VK_NV_mesh_shader', 'specVersion': 1}],
    'features': {'shaderInt64': 1, 'shaderInt16': 0},
    'profiles': [],
    'properties': {
      'apiVersion': 4198400, 'deviceName': 'GPU', 'deviceType': 2, 'vendorID': 4318, 'driverVersionText': '1.2',
      'limits': {'maxComputeSharedMemorySize': '0x8000', 'maxPushConstantsSize': null},
      'subgroupProperties': {'supportedStages': 1073741857, 'quadOperationsInAllStages': true}}})",
                     DumpKind::kRequirements),
            expected);
}

TEST_F(Import, ABlankOrGarbledValueInAReportIsUnknown) {
  const Profile profile = Imported(R"({
    'core11': {'properties': {'subgroupSupportedStages': [], 'subgroupSupportedOperations': ''}},
    'core12': {'properties': {'maxTimelineSemaphoreValueDifference': -1}},
    'extensions': [],
    'features': {'shaderInt64': '', 'shaderInt16': [], 'shaderFloat64': 0},
    'properties': {
      'apiVersion': '1.2.0', 'vendorID': '', 'deviceType': '',
      'limits': {'maxComputeWorkGroupSize': [], 'maxPushConstantsSize': '', 'maxTexelOffset': 9}}})");
  EXPECT_EQ(profile.limits,
            (decltype(profile.limits){{maxTexelOffset, 9}, {subgroupSupportedStages, 0}}));
  EXPECT_EQ(profile.vendor_id, std::nullopt);
  const Target target(profile);
  EXPECT_EQ(target.Meets(shaderInt64), Offer::kUnknown);
  EXPECT_EQ(target.Meets(shaderInt16), Offer::kUnknown);
  EXPECT_EQ(target.Meets(shaderFloat64), Offer::kNo);
  for (const vk::Property property :
       {maxComputeWorkGroupSize_2, maxPushConstantsSize, subgroupSupportedOperations,
        maxTimelineSemaphoreValueDifference})
    EXPECT_FALSE(target.ValueOf(property).exact) << NameOf(property);
}

TEST_F(Import, ReadsFormatsInEverySpelling) {
  using enum vk::Access;
  using enum vk::Format;
  const vk::FormatUseSet expected = {{R8_UNORM, kStorageImage},
                                     {R8_UNORM, kUniformTexelBuffer},
                                     {R32_SFLOAT, kStorageImageAtomic},
                                     {R64_UINT, kStorageTexelBuffer},
                                     {R64_UINT, kStorageTexelBufferAtomic}};
  const Profile requirements = Imported(OneBlock("b", "1.0.0", R"({'formats': {
    'VK_FORMAT_R8_UNORM': {'VkFormatProperties': {
      'optimalTilingFeatures': ['VK_FORMAT_FEATURE_STORAGE_IMAGE_BIT'],
      'bufferFeatures': ['VK_FORMAT_FEATURE_UNIFORM_TEXEL_BUFFER_BIT']}},
    'VK_FORMAT_R32_SFLOAT': {'VkFormatProperties2KHR': {'formatProperties': {
      'linearTilingFeatures': ['VK_FORMAT_FEATURE_STORAGE_IMAGE_ATOMIC_BIT']}}},
    'VK_FORMAT_R64_UINT': {'VkFormatProperties3': {'bufferFeatures': [
      'VK_FORMAT_FEATURE_2_STORAGE_TEXEL_BUFFER_BIT', 'VK_FORMAT_FEATURE_2_STORAGE_TEXEL_BUFFER_ATOMIC_BIT_KHR']}},
    'VK_FORMAT_ACME': {'VkFormatProperties': {'bufferFeatures': 255}}}})"));
  EXPECT_EQ(requirements.vulkan->formats, StatedFormats{.offered = expected});

  const auto report = [&](std::string_view formats) {
    return Target(Imported(absl::StrCat(
        "{'environment': {}, 'extensions': [], 'properties': {'apiVersion': '1.0.0'}, 'formats': ",
        formats, "}")));
  };
  const Target device = report(R"([[9, {'optimalTilingFeatures': -2147483646, 'bufferFeatures': 8}],
    [100, {'linearTilingFeatures': '0x4', 'bufferFeatures': ''}], [110, {'bufferFeatures': 48}]])");
  // What a device's list lacks it does not have, even if Vulkan requires that.
  for (const vk::FormatUse use : vk::FormatUseSet::All())
    EXPECT_EQ(device.Offers(use), expected.contains(use) ? Offer::kYes : Offer::kNo) << NameOf(use);

  const Target silent = report("[]");
  EXPECT_EQ(silent.Offers({R32_UINT, kStorageImage}), Offer::kYes);
  EXPECT_EQ(silent.Offers({R8_UNORM, kStorageTexelBuffer}), Offer::kUnknown);
}

TEST_F(Import, AProfileMayBeJsonAndExtendADump) {
  Write("a#b.json", OneBlock("b", "1.2.0", "{}"));
  EXPECT_EQ(Load("a#b.json")->name, "P");
  EXPECT_EQ(Imported("{'extends': 'a#b.json#P', 'capabilities': ['Int8']}"),
            (Profile{.name = "d",
                     .capabilities = {Capability::Int8},
                     .vulkan = VulkanProfile{.api_minor = 2}}));
}

TEST_F(Import, SaysHowToChoose) {
  const std::string two = "{'profiles': {'A': {}, 'B': {}}}";
  const std::string how = "; choose with d.json#NAME, where NAME is one of: A, B";
  EXPECT_EQ(Fault(two), "d.json holds 2 profiles" + how);
  EXPECT_EQ(Fault(two, "d.json#C"), "d.json holds no profile named 'C'" + how);
  EXPECT_EQ(Fault("extends: baseline", "d.json#A"),
            "d.json is not a dump, so '#A' chooses nothing");
}

TEST_F(Import, NamesTheCauseOfAFault) {
  const std::string limits = "capabilities.b.properties.VkPhysicalDeviceProperties.limits";
  const auto inheriting = [](std::string_view parent) {
    return absl::Substitute("{'profiles': {'P': {'profiles': ['$0']}}}", parent);
  };
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"{'capabilities': {'b': ",
       "not valid JSON: parse error at line 1, column 24: syntax error while parsing value - "
       "unexpected end of input; expected '[', '{', or a literal"},
      {"{'capabilities': {}}", "profiles is missing"},
      {"{'profiles': {}, 'a': [0, {'b': 1, 'b': 2}]}",
       "a[1].b is given twice, with different values"},
      {"{'profiles': [], 'profiles': []}", "profiles must be an object"},
      {"{'profiles': []}", "profiles must be an object"},
      {"{'profiles': {'P': {'api-version': '1.0', 'capabilities': ['b']}}}",
       "capabilities.b is missing"},
      {OneBlock("b", "2.0.0", "{}"), "profiles.P.api-version is not a version of Vulkan 1"},
      {OneBlock("b", "1.0.0", "{'features': {'VkPhysicalDeviceFeatures': {'shaderInt16': 2}}}"),
       "capabilities.b.features.VkPhysicalDeviceFeatures.shaderInt16 must be true or false"},
      {WithLimits("{'maxPushConstantsSize': -1}"),
       limits + ".maxPushConstantsSize must be a whole number from 0 up"},
      {WithLimits("{'maxComputeWorkGroupSize': [1, 2]}"),
       limits + ".maxComputeWorkGroupSize must be a list of 3 numbers"},
      {inheriting("P"), "profiles.P.profiles[0] makes P inherit from itself"},
      {inheriting("Q"),
       "profiles.P.profiles[0] names Q, which is not in this file, in its folder or built in"},
      {"{'environment': {}, 'properties': {}}", "properties.apiVersion is missing"},
  };
  for (const auto& [json, fault] : cases) EXPECT_EQ(Fault(json), "d.json: " + fault) << json;
}

TEST_F(Import, BoundsNestingAndInheritance) {
  const auto nested = [](size_t depth) {
    return absl::StrCat("{'profiles': {}, 'x': ", std::string(depth - 1, '['),
                        std::string(depth - 1, ']'), "}");
  };
  EXPECT_EQ(Fault(nested(kMaxJsonDepth)), "d.json holds no profile");
  EXPECT_EQ(Fault(nested(kMaxJsonDepth + 1)), "d.json: nested more than 64 levels deep");

  std::string chain = "{'profiles': {'0': {'api-version': '1.0', 'capabilities': []}";
  for (size_t i = 1; i <= kMaxExtendsDepth + 1; ++i) {
    absl::SubstituteAndAppend(
        &chain, ", '$0': {'api-version': '1.0', 'capabilities': [], 'profiles': ['$1', '$1']}", i,
        i - 1);
  }
  EXPECT_EQ(Fault(chain + "}}", "d.json#32"), "");
  EXPECT_EQ(Fault(chain + "}}", "d.json#33"),
            "d.json: profiles.1.profiles[0] makes a chain of over 32 profiles");
}

}  // namespace
}  // namespace spvfit
