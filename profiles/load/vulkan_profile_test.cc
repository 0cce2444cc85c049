#include <random>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "gtest/gtest.h"
#include "profiles/compare/diff.h"
#include "profiles/compare/intersect.h"
#include "profiles/load/load.h"
#include "profiles/vulkan/required_limits.h"
#include "profiles/yaml/writer.h"
#include "tools/dev/testing/scratch.h"

namespace spvfit {
namespace {

using enum vk::Property;
using vk::Feature;

Profile Read(std::string_view yaml) {
  auto profile = ParseProfile(yaml, "p.yaml");
  EXPECT_EQ(profile.status().message(), "") << yaml;
  return profile.ok() ? *profile : Profile();
}

TEST(VulkanProfile, ReadsEveryKey) {
  using enum spv::ComponentType;
  const Profile expected = {
      .name = "p",
      .limits = {{subgroupSupportedOperations, 0x209},
                 {subgroupSupportedStages, 0x30},
                 {shaderDenormPreserveFloat16, 1},
                 {shaderDenormPreserveFloat32, 0},
                 {denormBehaviorIndependence, 0},
                 {roundingModeIndependence, 1},
                 {minTexelOffset, -32}},
      .vulkan = VulkanProfile{
          .api_minor = 2,
          .extensions = {vk::Extension::EXT_mesh_shader},
          .features = {Feature::shaderInt16},
          .unknown_features = {Feature::shaderInt8},
          .unknown_properties = {maxTileShadingRate_0, maxTileShadingRate_1},
          .cooperative_matrices = {{{16, 8, 4, Float16NV, kBFloat16Component, SignedInt8NV,
                                     UnsignedInt32NV, spv::Scope::Workgroup, true, true, 64}}},
          .cooperative_vectors = {
              {{Float16NV, FloatE4M3NV, FloatE5M2NV, Float32NV, SignedInt8PackedNV, true}}}}};
  EXPECT_EQ(Read(R"(
limits: {subgroupSupportedStages: [fragment, 0x20]}
vulkan:
  apiVersion: 1.2.170
  extensions: [vk_ext_mesh_shader]
  features: [shader_int16]
  properties:
    subgroup_supported_operations: [basic, Ballot, VK_SUBGROUP_FEATURE_ROTATE_BIT_KHR]
    shaderDenormPreserveFloat16: true
    shaderDenormPreserveFloat32: 0
    denormBehaviorIndependence: 32_bit_only
    roundingModeIndependence: VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_ALL
    minTexelOffset: -32
  unknown: [shaderInt8, maxTileShadingRate]
  cooperative_matrices:
    - {m: 16, n: 8, k: 4, a: float16, b: bfloat16, c: int8, result: uint32, scope: workgroup,
       saturating: true, flexible: true, workgroup_invocations: 64}
  cooperative_vectors:
    - {input: float16, input_interpretation: float8_e4m3, matrix_interpretation: float8_e5m2,
       bias_interpretation: float32, result: sint8_packed, transpose: true}
)"),
            expected);
  EXPECT_EQ(Read(ToYaml(expected)), expected);
}

TEST(VulkanProfile, ExtendsAddsReplacesSettlesAndRemoves) {
  const Scratch scratch;
  scratch.Write("parent.yaml", R"(
limits: {maxPushConstantsSize: 256, maxBoundDescriptorSets: 8, subgroupSize: 8}
vulkan:
  api_version: 1.1
  extensions: [VK_KHR_spirv_1_4, VK_EXT_mesh_shader]
  features: [shaderInt16, shaderInt64, multiViewport, shaderFloat64]
  properties: {subgroupSupportedOperations: [vote], subgroupSupportedStages: [vertex]}
  unknown: [shaderInt8, shaderFloat16, geometryShader, maxTexelOffset]
)");
  const auto child = LoadProfile(scratch.Write("p.yaml", R"(
extends: parent.yaml
remove: [VK_EXT_mesh_shader, shaderInt64, multiViewport, geometryShader, subgroupSupportedStages]
limits: {subgroupSize: 4, maxTexelOffset: 15}
vulkan:
  features: [shaderInt8]
  properties: {subgroupSupportedOperations: [quad], subgroupSupportedStages: [fragment]}
  unknown: [shaderFloat64, maxBoundDescriptorSets]
)"));
  ASSERT_EQ(child.status().message(), "");
  EXPECT_EQ(*child, Read(R"(
limits: {maxPushConstantsSize: 256, subgroupSize: 4, maxTexelOffset: 15}
vulkan:
  api_version: 1.1
  extensions: [VK_KHR_spirv_1_4]
  features: [shaderInt16, shaderInt8]
  properties: {subgroupSupportedOperations: [vote, quad], subgroupSupportedStages: [fragment]}
  unknown: [shaderFloat16, shaderFloat64, maxBoundDescriptorSets]
)"));
}

TEST(VulkanProfile, NamesTheFileTheLineAndTheCause) {
  EXPECT_EQ(ParseProfile("vulkan:\n  features: []", "p.yaml").status().message(),
            "p.yaml:2: the mapping of vulkan lacks the key 'api_version'");
  EXPECT_EQ(ParseProfile("vulkan: {api_version: 1.10}", "p.yaml").status().message(),
            "p.yaml:1: unknown Vulkan version '1.10'; expected 1.0 to 1.4");
  const std::vector<std::pair<const char*, const char*>> cases = {
      {"  featurs: []", "3: unknown key 'featurs'; did you mean features?"},
      {"  features:\n  - shaderInt8\n  - shaderFlaot16",
       "5: unknown feature 'shaderFlaot16'; did you mean shaderFloat16?"},
      {"  extensions: [VK_EXT_mesh_shaders]",
       "3: unknown Vulkan extension 'VK_EXT_mesh_shaders'; did you mean VK_EXT_mesh_shader?"},
      {"  properties: {subgroupSizes: 4}",
       "3: unknown limit 'subgroupSizes'; did you mean subgroupSize?"},
      {"  properties: {subgroupSupportedOperations: [balot]}",
       "3: unknown subgroup operation 'balot'; did you mean ballot?"},
      {"  properties: {subgroupSupportedStages: }", "3: subgroupSupportedStages lacks a value"},
      {"  properties: {shaderDenormPreserveFloat16: maybe}",
       "3: shaderDenormPreserveFloat16 must be true or false, not 'maybe'"},
      {"  properties: {denormBehaviorIndependence: 3}",
       "3: denormBehaviorIndependence must be a whole number from 0 to 2, not '3'"},
      {"  properties: {subgroupSize: 4}\nlimits: {subgroup_size: 8}",
       "3: 'subgroupSize' is given twice: 'subgroup_size' is the same key"},
      {"  unknown: [maxTexelOfset]",
       "3: unknown feature or property 'maxTexelOfset'; did you mean maxTexelOffset?"},
      {"  features: [shaderInt8]\n  unknown: [shaderInt8]",
       "4: 'shaderInt8' is listed both as a feature and as unknown"},
      {"  cooperative_matrices:\n  - {m: 1, n: 1}",
       "4: a row of cooperative_matrices lacks the key 'k'"},
      {"  cooperative_matrices: [{m: 0}]",
       "3: m must be a whole number from 1 to 4294967295, not '0'"},
      {"  cooperative_vectors: [{input: flaot16}]",
       "3: unknown component type 'flaot16'; did you mean float16?"},
      {"remove: [shadrInt16]", "3: unknown name 'shadrInt16'; did you mean shaderInt16?"},
      {"remove: [multiview]", "3: cannot remove multiview, which Vulkan 1.1 requires"},
      {"  features: [shaderBufferInt64Atomics]\nremove: [shaderInt64]",
       "4: cannot remove shaderInt64, which Vulkan 1.2 requires of a device with "
       "shaderBufferInt64Atomics"},
      {"  features: [shaderInt64]\nremove: [Int64]",
       "4: cannot remove Int64, which shaderInt64 enables"},
      {"remove: [SPV_KHR_8bit_storage]",
       "3: cannot remove SPV_KHR_8bit_storage, which Vulkan 1.2 enables"},
  };
  for (const auto& [yaml, fault] : cases) {
    EXPECT_EQ(ParseProfile(absl::StrCat("vulkan:\n  api_version: 1.2\n", yaml), "p.yaml")
                  .status()
                  .message(),
              absl::StrCat("p.yaml:", fault));
  }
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
    EXPECT_EQ(Target(Read(absl::StrCat("vulkan: {api_version: ", section, "}"))).ValueOf(property),
              value)
        << section << ": " << NameOf(property);
  }
  EXPECT_EQ(Target(Read("{capabilities: [Geometry], vulkan: {api_version: 1.0}}"))
                .ValueOf(maxGeometryOutputVertices),
            PropertyValue{256});
}

TEST(ToYaml, KeepsHostileTextInert) {
  for (const std::string& text :
       std::vector<std::string>{"", "null", "~", " a ", "a: b", "a #b", "a, b]", "\"'\\",
                                "a\n---\nversion: 1.6", "&a *a !t", "\x1b[2J\x7f",
                                std::string("a\0b", 3), "\u0085\u00a0\u2028\u202e\U0001F600"}) {
    const Profile profile = {
        .name = text, .description = text, .version = k1_0, .private_extensions = {text}};
    const std::string yaml = ToYaml(profile);
    EXPECT_EQ(Read(yaml), profile) << yaml;
    EXPECT_TRUE(std::ranges::all_of(yaml, [](char c) {
      return c == '\n' || (c >= ' ' && c <= '~');
    })) << yaml;
  }
}

// Profiles dense enough that any few have much in common.
class RandomProfiles {
 public:
  Profile Next(bool vulkan) {
    Profile profile = {.name = "p"};
    if (vulkan) {
      profile.vulkan = {.api_minor = static_cast<int>(Below(5)),
                        .extensions = Some<vk::Extension, vk::kExtensionCount>(2),
                        .features = Some<Feature, vk::kFeatureCount>(2)};
      profile.vulkan->unknown_features =
          Some<Feature, vk::kFeatureCount>(4) - profile.vulkan->features;
    } else {
      profile.version = std::array{k1_0, k1_3, k1_6}[Below(3)];
    }
    profile.capabilities = Some<Capability, kCapabilityCount>(vulkan ? 30 : 2);
    profile.extensions = Some<Extension, kExtensionCount>(vulkan ? 30 : 2);
    for (size_t i = 0; i < vk::kPropertyCount; i += vk::AllProperties()[i].axes) {
      const bool stated = Below(2) == 0;
      const bool unknown = vulkan && Below(5) == 0;
      for (size_t axis = 0; axis < vk::AllProperties()[i].axes; ++axis) {
        const auto property = static_cast<vk::Property>(i + axis);
        if (stated) profile.limits[property] = Value(vk::InfoOf(property).type);
        if (unknown) profile.vulkan->unknown_properties.insert(property);
      }
    }
    return profile;
  }

 private:
  int64_t Below(int64_t bound) { return static_cast<int64_t>(random_() % bound); }

  int64_t Value(vk::PropertyType type) {
    if (type == vk::PropertyType::kBoolean) return Below(2);
    if (type == vk::PropertyType::kIndependence) return Below(3);
    if (vk::IsMask(type)) return Below(int64_t{1} << 32);
    return (type == vk::PropertyType::kSigned ? -1 : 1) * (int64_t{1} << Below(12));
  }

  template <typename T, size_t kCount>
  EnumSet<T, kCount> Some(int64_t one_in) {
    EnumSet<T, kCount> set;
    for (size_t i = 0; i < kCount; ++i) {
      if (Below(one_in) == 0) set.insert(DenseIndex<T>::At(i));
    }
    return set;
  }

  std::mt19937_64 random_{1};  // NOLINT(*-msc*, *-random-generator-seed): a failure must repeat
};

TEST(ToYaml, ReadsBackAsTheSame) {
  RandomProfiles random;
  for (int i = 0; i < 20; ++i) {
    const Target target(random.Next(i % 4 != 0));
    EXPECT_EQ(Read(ToYaml(target.profile())), target.profile());
    for (const Difference& it : Diff(target, Target(Read(ToFullYaml(target)))))
      ADD_FAILURE() << it.name << ": " << it.left << ", " << it.right;
  }
}

void ExpectNoBetterLimit(const Target& common, const Target& input, vk::Property property) {
  const PropertyValue ours = common.ValueOf(property);
  const PropertyValue theirs = input.ValueOf(property);
  if (!ours.guaranteed) return;
  if (theirs.guaranteed) {
    EXPECT_EQ(vk::CommonValue(property, *ours.guaranteed, *theirs.guaranteed), ours.guaranteed)
        << NameOf(property);
  } else {
    EXPECT_TRUE(theirs.exact || *ours.guaranteed == 0) << NameOf(property);
  }
}

TEST(Intersect, OffersAllThatEveryInputDoesAndNoMore) {
  RandomProfiles random;
  for (int round = 0; round < 60; ++round) {
    std::vector<Target> inputs;
    for (int i = 0; i <= round % 3; ++i) {
      Profile profile = random.Next(round % 4 != 0);
      if (profile.vulkan) profile.vulkan->extensions.erase(vk::Extension::KHR_portability_subset);
      inputs.emplace_back(std::move(profile));
    }
    const Target common(*Intersect(inputs));
    EXPECT_EQ(Read(ToYaml(common.profile())), common.profile());
    const auto worst = [&](const auto& ask) {
      return ask(*std::ranges::min_element(inputs, {}, ask));
    };
    EXPECT_EQ(common.version(), worst([](const Target& it) { return it.version(); }));
    const auto expect_same = [&](auto thing) {
      const auto offered = [&](const Target& it) { return it.Offers(thing) == Offer::kYes; };
      EXPECT_EQ(offered(common), worst(offered)) << NameOf(thing);
    };
    for (size_t i = 0; i < kCapabilityCount; ++i) expect_same(DenseIndex<Capability>::At(i));
    for (size_t i = 0; i < kExtensionCount; ++i) expect_same(static_cast<Extension>(i));
    for (size_t i = 0; i < vk::kFeatureCount; ++i) {
      const auto meets = [&](const Target& it) { return it.Meets(static_cast<Feature>(i)); };
      EXPECT_EQ(meets(common), worst(meets));
    }
    for (const Target& input : inputs) {
      for (size_t i = 0; i < vk::kPropertyCount; ++i)
        ExpectNoBetterLimit(common, input, static_cast<vk::Property>(i));
    }
  }
}

TEST(Intersect, MergesEachKindOfValue) {
  const std::vector<Target> inputs = {Target(Read(R"(
name: a
limits: {minTexelOffset: -32, maxTexelOffset: 31, maxPushConstantsSize: 4096, subgroupSize: 32,
         meshOutputPerVertexGranularity: 4}
vulkan:
  api_version: 1.0
  extensions: [VK_KHR_portability_subset]
  features: [tessellationIsolines, meshShader]
  properties: {denormBehaviorIndependence: all}
  cooperative_vectors: []
)")),
                                      Target(Read(R"(
name: b
limits: {minTexelOffset: -16, maxTexelOffset: 63, subgroupSize: 64, meshOutputPerVertexGranularity: 8}
vulkan:
  api_version: 1.4
  features: [meshShader]
  properties: {denormBehaviorIndependence: 32_bit_only}
  unknown: [maxPushConstantsSize, maxBoundDescriptorSets]
)"))};
  EXPECT_EQ(ToYaml(*Intersect(inputs)), R"(name: a+b
description: What is common to a and b
limits:
  maxPushConstantsSize: 256
  maxTexelOffset: 31
  meshOutputPerVertexGranularity: 8
  minTexelOffset: -16
vulkan:
  api_version: "1.0"
  extensions: [VK_KHR_portability_subset]
  features: [meshShader, robustBufferAccess, tessellationIsolines]
  properties:
    denormBehaviorIndependence: 32_bit_only
  unknown: [maxPushConstantsSize, subgroupSize]
  cooperative_vectors: []
)");
}

}  // namespace
}  // namespace spvfit
