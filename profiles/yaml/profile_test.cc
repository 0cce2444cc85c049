#include "tools/dev/fixtures/profile.h"

#include <algorithm>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "gtest/gtest.h"
#include "profiles/load/load.h"
#include "profiles/model/opencl_environment.h"
#include "profiles/model/target.h"
#include "profiles/yaml/writer.h"
#include "tools/dev/testing/scratch.h"

namespace spvfit {
namespace {

using enum Capability;
using enum cl::Limit;
using enum vk::Property;
using vk::Feature;

std::string Fault(std::string_view yaml) {
  return std::string(ParseProfile(yaml, "p.yaml").status().message());
}

TEST(Profile, ReadsEveryKeyInAnySpelling) {
  const Profile expected = {.name = "p",
                            .version = k1_3,
                            .capabilities = {Shader, VulkanMemoryModel},
                            .extensions = {Extension::SPV_KHR_8bit_storage},
                            .private_extensions = {"SPV_ACME_x"},
                            .vendor_id = 0x5143,
                            .device_id = 10,
                            .device_type = DeviceType::kIntegratedGpu,
                            .limits = {{maxComputeWorkGroupSize_0, 1},
                                       {maxComputeWorkGroupSize_1, 2},
                                       {maxComputeWorkGroupSize_2, 3},
                                       {subgroupSize, 64}}};
  EXPECT_EQ(ProfileOf("\xEF\xBB\xBF"
                      "Version: 1.3\r\n"
                      "capabilities: [shader, VulkanMemoryModelKHR]\r\nextensions: "
                      "spv_khr_8bit_storage\r\nprivateExtensions: [SPV_ACME_x]\r\n"
                      "vendorID: 0x5143\r\ndevice_id: 010\r\ndevice_type: IntegratedGPU\r\n"
                      "limits: {max_compute_workgroup_size: [1, 2, 3], subgroupSize: 64}\r\n"),
            expected);
}

TEST(Profile, ExtendsAddsToListsReplacesScalarsAndRemoves) {
  const Scratch scratch;
  scratch.Write("base/parent.yaml",
                "{name: parent, extends: baseline, capabilities: [Int64Atomics, Int8], limits: "
                "{subgroupSize: 8}}");
  const auto child =
      LoadProfile(scratch.Write("child.yaml",
                                "{extends: base/parent.yaml, version: 1.5, capabilities: [Int16], "
                                "remove: [Int64Atomics], limits: {subgroupSize: 4}}"));
  EXPECT_EQ(*child, (Profile{.name = "child",
                             .version = k1_5,
                             .capabilities = {Shader, Int64, Int8, Int16},
                             .limits = {{subgroupSize, 4}}}));
}

TEST(Profile, NamesTheFileTheLineAndTheCause) {
  const std::vector<std::pair<const char*, const char*>> cases = {
      {"", "1: the profile's mapping lacks the key 'version'"},
      {"# note\nversion: 1.0", "2: the profile's mapping lacks the key 'capabilities'"},
      {"limits:\n\tsubgroupSize: 4",
       "2: not valid YAML: illegal map value; a line is indented with a tab, and YAML takes only "
       "spaces"},
      {"64", "1: the document must be a mapping of keys to values"},
      {"a: [\n", "2: not valid YAML: end of sequence flow not found"},
      {"extends: baseline\n---\nversion: 1.1",
       "2: a second YAML document starts here; a file holds one"},
      {"extends: baseline\nversoin: 1.0", "2: unknown key 'versoin'; did you mean version?"},
      {"extends: baseline\nversion: 1.10", "2: unknown SPIR-V version '1.10'; expected 1.0 to 1.6"},
      {"extends: baseline\ncapabilities:\n- Int8\n- Flaot16",
       "4: unknown capability 'Flaot16'; did you mean Float16?"},
      {"extends: baseline\nextensions: [32]", "2: unknown extension '32'"},
      {"extends: baseline\nvendor_id: 0x100000000",
       "2: vendor_id must be a whole number from 0 to 4294967295, not '0x100000000'"},
      {"extends: baseline\nname:", "2: name lacks a value"},
      {"extends: baseline\nlimits:\n  subgroup_size: 4\n  subgroupSize: 8",
       "4: 'subgroupSize' is given twice: 'subgroup_size' is the same key"},
      {"extends: baseline\nlimits: {maxComputeWorkGroupSize: 8}",
       "2: maxComputeWorkGroupSize must be a list of 3 numbers, one for each axis"},
      {"extends: baseline\nremove: [Matrix]", "2: cannot remove Matrix, which Shader implies"},
      {"extends: baselin",
       "1: extends: 'baselin' is neither a file nor a built-in profile; did you mean baseline?"},
  };
  for (const auto& [yaml, fault] : cases)
    EXPECT_EQ(Fault(yaml), absl::StrCat("p.yaml:", fault)) << yaml;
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
  EXPECT_EQ(ProfileOf(R"(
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
  EXPECT_EQ(ProfileOf(ToYaml(expected)), expected);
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
  EXPECT_EQ(*child, ProfileOf(R"(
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

TEST(VulkanProfile, FormatsAreInheritedReplacedAndRemoved) {
  const Scratch scratch;
  const std::string parent = scratch.Write("parent.yaml", R"(
vulkan:
  api_version: 1.0
  formats:
    storage_image: [VK_FORMAT_R8_UNORM, r8_snorm, r8_uint, r16_uint]
    storage_texel_buffer: [r8_uint]
  denied_formats: {storage_image_atomic: r32_uint}
  unknown_formats: {uniform_texel_buffer: [r16_unorm, r16_snorm]}
)");
  EXPECT_EQ(ToYaml(ProfileOf(absl::StrCat("extends: ", parent, R"(
remove: [VK_FORMAT_R8_UINT, r32_uint]
vulkan:
  formats: {storage_texel_buffer: r8_uint, uniform_texel_buffer: r16_unorm}
  denied_formats: {storage_image: r8_snorm}
  unknown_formats: {storage_image: r16_uint}
)"))),
            R"(name: p
vulkan:
  api_version: "1.0"
  formats:
    storage_image: [r8_unorm]
    storage_texel_buffer: [r8_uint]
    uniform_texel_buffer: [r16_unorm]
  denied_formats:
    storage_image: [r8_snorm]
  unknown_formats:
    storage_image: [r16_uint]
    uniform_texel_buffer: [r16_snorm]
)");
}

TEST(VulkanProfile, FaultsInFormatsNameTheirCause) {
  const auto fault = [](std::string_view keys) {
    return Fault(absl::StrCat("vulkan: {api_version: 1.0, ", keys, "}"));
  };
  EXPECT_EQ(fault("formats: {storage_image: r8_unorn}"),
            "p.yaml:1: unknown shader image format 'r8_unorn'; did you mean r8_unorm?");
  EXPECT_EQ(fault("formats: {storage_images: r8_unorm}"),
            "p.yaml:1: unknown key 'storage_images'; did you mean storage_image?");
  EXPECT_EQ(fault("formats: {storage_image: r8_unorm}, denied_formats: {storage_image: r8_unorm}"),
            "p.yaml:1: VK_FORMAT_R8_UNORM storage_image is in denied_formats and in another key");
}

TEST(ToYaml, KeepsHostileTextInert) {
  for (const std::string& text :
       std::vector<std::string>{"", "null", "~", " a ", "a: b", "a #b", "a, b]", "\"'\\",
                                "a\n---\nversion: 1.6", "&a *a !t", "\x1b[2J\x7f",
                                std::string("a\0b", 3), "\u0085\u00a0\u2028\u202e\U0001F600"}) {
    const Profile profile = {
        .name = text, .description = text, .version = k1_0, .private_extensions = {text}};
    const std::string yaml = ToYaml(profile);
    EXPECT_EQ(ProfileOf(yaml), profile) << yaml;
    EXPECT_TRUE(std::ranges::all_of(yaml, [](char c) {
      return c == '\n' || (c >= ' ' && c <= '~');
    })) << yaml;
  }
}

constexpr std::string_view kEveryKey = R"(name: p
limits:
  CL_DEVICE_MAX_WORK_ITEM_SIZES: [1, 2, 3]
  CL_DEVICE_LOCAL_MEM_SIZE: 4
  CL_DEVICE_SUB_GROUP_SIZES_INTEL: [8, 16]
opencl:
  api_version: "3.0"
  address_bits: 32
  profile: embedded
  il_versions: ["1.0", "1.1"]
  extensions: [cl_khr_fp16, cl_khr_icd]
  features: [__opencl_c_images]
  unknown: [CL_DEVICE_MAX_CONSTANT_ARGS, __opencl_c_fp64]
)";

TEST(OpenClProfile, ReadsAndWritesEveryKey) {
  const OpenClProfile expected = {
      .api = cl::Api::k3_0,
      .address_bits = 32,
      .embedded = true,
      .il_versions = {k1_0, k1_1},
      .options = {"cl_khr_fp16", "cl_khr_icd", "__opencl_c_images"},
      .unknown = {"CL_DEVICE_MAX_CONSTANT_ARGS", "__opencl_c_fp64"},
      .limits = {{kWorkItemSizeX, 1}, {kWorkItemSizeY, 2}, {kWorkItemSizeZ, 3}, {kLocalMemSize, 4}},
      .sub_group_sizes = {{8, 16}}};
  EXPECT_EQ(ProfileOf(kEveryKey), (Profile{.name = "p", .opencl = expected}));
  EXPECT_EQ(ToYaml(ProfileOf(kEveryKey)), kEveryKey);
}

TEST(OpenClProfile, ExtendsAddsAndRemoves) {
  const Scratch scratch;
  scratch.Write("parent.yaml", kEveryKey);
  scratch.Write("child.yaml",
                "{extends: parent.yaml, remove: [CL_KHR_FP16, SPIR-V_1.1, "
                "CL_DEVICE_LOCAL_MEM_SIZE], limits: {clDeviceMaxConstantArgs: 9},"
                " opencl: {features: __opencl_c_fp64, unknown: [address_bits, "
                "CL_DEVICE_MAX_WORK_ITEM_SIZES]}}");
  const OpenClProfile expected = {.api = cl::Api::k3_0,
                                  .embedded = true,
                                  .il_versions = {k1_0},
                                  .options = {"cl_khr_icd", "__opencl_c_fp64", "__opencl_c_images"},
                                  .unknown = {"address_bits", "CL_DEVICE_MAX_WORK_ITEM_SIZES"},
                                  .limits = {{kConstantArgs, 9}},
                                  .sub_group_sizes = {{8, 16}}};
  EXPECT_EQ(LoadProfile("child.yaml", scratch.path())->opencl, expected);
}

TEST(OpenClProfile, FaultsNameTheirCause) {
  const std::vector<std::pair<std::string_view, std::string_view>> cases = {
      {"opencl: {profile: full}", "the mapping of 'opencl' lacks the key 'api_version'"},
      {"opencl: {api_version: 3.0, extensions: cl_khr_fp166}",
       "unknown OpenCL extension 'cl_khr_fp166'; did you mean cl_khr_fp16?"},
      {"opencl: {api_version: 3.0, il_versions: [2.0]}",
       "unknown SPIR-V version '2.0'; expected 1.0 to 1.6"},
      {"opencl: {api_version: level-zero, address_bits: 32}",
       "address_bits must be 64 for Level Zero"},
      {"{extends: opencl-3.0, limits: {CL_DEVICE_LOCAL_MEM_SIZ: 1}}",
       "unknown OpenCL limit 'CL_DEVICE_LOCAL_MEM_SIZ'; did you mean CL_DEVICE_LOCAL_MEM_SIZE?"},
      {"{extends: opencl-3.0, limits: {CL_DEVICE_MAX_WORK_ITEM_SIZES: 1}}",
       "CL_DEVICE_MAX_WORK_ITEM_SIZES must be a list of 3 numbers, one for each axis"},
      {"{extends: opencl-3.0, vulkan: {api_version: 1.1}}",
       "a profile is for OpenCL or for Vulkan, not both"},
      {"{extends: opencl-2.0, remove: __opencl_c_pipes}",
       "cannot remove __opencl_c_pipes, which the version or another feature or extension brings"},
  };
  for (const auto& [yaml, fault] : cases)
    EXPECT_EQ(ParseProfile(yaml, "p.yaml").status().message(), absl::StrCat("p.yaml:1: ", fault));
}

TEST(OpenClProfile, ShownInFullItOffersTheSame) {
  for (const char* name :
       {"opencl-1.2", "opencl-2.0", "opencl-2.1", "opencl-2.2", "opencl-3.0", "level-zero"}) {
    const Target target(*LoadProfile(name));
    const Target shown(ProfileOf(ToFullYaml(target)));
    for (const Token& token : AllCapabilities()) {
      const auto capability = static_cast<Capability>(token.value);
      EXPECT_EQ(shown.Offers(capability), target.Offers(capability)) << name << " " << token.name();
    }
    for (const cl::LimitQuery& query : cl::kLimitQueries) {
      EXPECT_EQ(cl::ValueOf(shown.profile().opencl.value(), query.first),
                cl::ValueOf(target.profile().opencl.value(), query.first))
          << name << " " << query.name;
    }
  }
}

}  // namespace
}  // namespace spvfit
