// `enable`, and the attributes for MLIR. tools/dev/interop gives both to the programs that read
// them.

#include "tools/dev/testing/cli_fixture.h"
#include "tools/dev/testing/corpus.h"
#include "tools/dev/testing/snapshot.h"
#include "tools/dev/testing/snippet.h"

namespace spvfit {
namespace {

class EnableTest : public CliTest {
 protected:
  void Write(const std::string& name, std::string_view instructions) const {
    scratch.Write(name + ".spvasm", Snippet(instructions));
  }

  void WriteShaders() const {
    Write("in/halves", R"(; Version: 1.0
OpCapability Float16
%x = OpFAdd %f16 %f16_1 %f16_1)");
    Write("in/ballot", R"(OpCapability GroupNonUniformBallot
%x = OpGroupNonUniformBallot %v4u32 %Subgroup %true)");
    Write("in/longs", R"(OpCapability Int64
OpExecutionMode %main LocalSize 512 1 1
%x = OpIAdd %u64 %u64_1 %u64_1)");
  }
};

TEST_F(EnableTest, NamesTheStructsOfTheChosenVersion) {
  WriteShaders();
  std::string transcript;
  for (const char* api : {"1.0", "1.1", "1.2", "1.5"})
    transcript += Transcript({"enable", "in", "--api", api});
  ExpectSnapshot("testdata/cli/enable/versions.txt", transcript);
}

TEST_F(EnableTest, WritesEachFormat) {
  WriteShaders();
  for (const char* format : {"json", "c", "profile"}) {
    ExpectSnapshot(absl::StrCat("testdata/cli/enable/", format, ".txt"),
                   Transcript({"enable", "in", "--api=1.1", "--format", format}));
  }
}

TEST_F(EnableTest, ADeclaredImageFormatReachesEveryView) {
  const ProcessResult compiled =
      RunProcess({"external/spvfit_deps/bin/glslang", "-V",
                  "testdata/examples/storage_formats.comp", "-o", scratch.path() / "formats.spv"});
  ASSERT_EQ(compiled.status, 0) << compiled.out;
  EXPECT_EQ(Spvfit({"check", "formats.spv", "--profile=adreno-506"}).status, 1);
  scratch.Write("plan.json",
                Spvfit({"enable", "formats.spv", "--api=1.0", "--format=profile"}).out);
  EXPECT_EQ(Spvfit({"check", "formats.spv", "--profile=plan.json", "--profile=adreno-630"}).status,
            0);

  std::string transcript = Transcript({"check", "formats.spv", "--profile=adreno-506"});
  transcript += Transcript({"needs", "formats.spv", "--why=VK_FORMAT_R8_UNORM"});
  for (const char* format : {"text", "json", "c", "profile"})
    transcript += Transcript({"enable", "formats.spv", "--api=1.0", "--format", format});
  transcript += Transcript({"lock", "formats.spv", "--lock-file=spvfit.lock"});
  ExpectSnapshot("testdata/cli/enable/image_formats.txt",
                 transcript + Contents(scratch.path() / "spvfit.lock"));
}

TEST_F(EnableTest, AddsWhatAnExtensionDependsOn) {
  Write("queries", R"(; Version: 1.4
OpCapability RayQueryKHR
OpExtension "SPV_KHR_ray_query")");
  ExpectSnapshot("testdata/cli/enable/dependencies.txt",
                 Transcript({"enable", "queries.spvasm", "--api=1.1"}) +
                     Transcript({"enable", "queries.spvasm", "--api=1.2"}));
}

TEST_F(EnableTest, AddsAnExtensionThatTheModuleLeftUndeclared) {
  Write("matrices", R"(OpCapability CooperativeMatrixNV
OpExtension "SPV_NV_cooperative_matrix"
%semantics = OpSpecConstant %u32 264
OpMemoryBarrier %Workgroup %semantics)");
  ExpectSnapshot("testdata/cli/enable/undeclared_extension.txt",
                 Transcript({"enable", "matrices.spvasm", "--api=1.1"}));
}

TEST_F(EnableTest, AsksForTheMostThatAnyVariantNeeds) {
  ExpectSnapshot(
      "testdata/cli/enable/variants.txt",
      Transcript({"enable", "testdata/examples/tile.spvasm", "--api=1.0", "--spec=TILE=32,128"}));
}

TEST_F(EnableTest, AsksForControlOverTheSubgroupSize) {
  Write("wide", "; Version: 1.0\nOpExecutionMode %main LocalSize 48 1 1");
  std::string transcript;
  for (const char* api : {"--api=1.0", "--api=1.1", "--api=1.3"})
    transcript += Transcript({"enable", "wide.spvasm", api, "--subgroup-size=32"});
  for (const char* size : {"--subgroup-size=16", "--subgroup-size=32"})
    transcript += Transcript({"enable", "wide.spvasm", "--api=1.3", size, "--full-subgroups"});
  ExpectSnapshot("testdata/cli/enable/subgroup_size.txt", transcript);
}

TEST_F(EnableTest, WhatOneModuleEnablesBindsTheOthers) {
  Write("model/vulkan",
        "; Version: 1.5\nOpCapability VulkanMemoryModel\nOpMemoryModel Logical Vulkan");
  Write("model/plain", "OpMemoryBarrier %Device %u32_72");
  const std::string points = R"(; Version: 1.0
; Stage: Geometry
OpCapability Geometry
OpExecutionMode %main InputPoints
OpExecutionMode %main OutputPoints
OpExecutionMode %main OutputVertices 1
OpExecutionMode %main Invocations 1
)";
  Write("points/unsized", points + "OpEmitVertex");
  Write("points/sized", points + R"(OpCapability GeometryPointSize
%size = OpVariable %p_Output_f32 Output
OpDecorate %size BuiltIn PointSize
OpStore %size %f32_4
OpEmitVertex)");
  ExpectSnapshot("testdata/cli/enable/together.txt",
                 Transcript({"enable", "model/plain.spvasm", "--api=1.3"}) +
                     Transcript({"enable", "model", "--api=1.3"}) +
                     Transcript({"enable", "points/unsized.spvasm", "--api=1.1"}) +
                     Transcript({"enable", "points", "--api=1.1"}) +
                     Transcript({"enable", "points", "--api=1.0"}));
}

TEST_F(EnableTest, AddsWhatAModuleNeedsToWork) {
  Write("in/rate", R"(; Stage: Vertex
OpCapability FragmentShadingRateKHR
OpExtension "SPV_KHR_fragment_shading_rate"
%rate = OpVariable %p_Output_i32 Output
OpDecorate %rate BuiltIn PrimitiveShadingRateKHR
OpStore %rate %i32_1)");
  Write("in/second_colour", R"(; Stage: Fragment
OpExtension "SPV_KHR_maximal_reconvergence"
OpExecutionMode %main MaximallyReconvergesKHR
%colour = OpVariable %p_Output_v4f32 Output
OpDecorate %colour Location 0
OpDecorate %colour Index 1)");
  Write("in/newer", "OpCapability AbortKHR\nOpExtension \"SPV_KHR_abort\"");
  ExpectSnapshot("testdata/cli/enable/working.txt", Transcript({"enable", "in", "--api=1.2"}));
}

TEST_F(EnableTest, OffersUpdateAfterBindLimits) {
  Write("textures", R"(%image = OpTypeImage %f32 2D 0 0 0 1 Unknown
%all = OpVariable %p_UniformConstant_a4096_image UniformConstant
OpDecorate %all DescriptorSet 0
OpDecorate %all Binding 0
%last = OpAccessChain %p_UniformConstant_image %all %u32_4095)");
  ExpectSnapshot("testdata/cli/enable/after_bind.txt",
                 Transcript({"enable", "textures.spvasm", "--api=1.1"}) +
                     Transcript({"enable", "textures.spvasm", "--api=1.2", "--format=c"}) +
                     Transcript({"enable", "textures.spvasm", "--api=1.1", "--format=json"}));
}

TEST_F(EnableTest, ReportsWhatNoDeviceCanGive) {
  Write("in/new_rate", R"(; Stage: Fragment
OpCapability FragmentShadingRateKHR
OpExtension "SPV_KHR_fragment_shading_rate")");
  Write("in/density", R"(; Stage: Fragment
OpCapability FragmentDensityEXT
OpExtension "SPV_EXT_fragment_invocation_density")");
  Write("kernel", "; Stage: Kernel");
  scratch.Write("empty.spv", "");
  ExpectSnapshot("testdata/cli/enable/refusals.txt",
                 Transcript({"enable", "in", "--api=1.2"}) +
                     Transcript({"enable", "kernel.spvasm", "empty.spv", "--api=1.2"}));
}

TEST_F(EnableTest, TextFromAPathStaysInert) {
  Write("in/*\\\n#error \x1b[2J::error::\\", "OpCapability Int64");
  std::string output;
  for (const char* format : {"text", "json", "c"})
    output += Spvfit({"enable", "in", "--api=1.1", "--format", format}).out;
  ExpectSnapshot("testdata/cli/enable/hostile.txt",
                 output + Spvfit({"needs", "in", "--format=mlir"}).out);
}

TEST_F(EnableTest, EachModuleFitsTheProfileThatIsWrittenForIt) {
  size_t planned = 0;
  for (const Case& item : ReadCases("testdata/targets")) {
    for (const char* api : {"1.0", "1.3"}) {
      const ProcessResult plan = Spvfit({"enable", item.path, "--api", api, "--format=profile"});
      if (plan.status != 0) continue;
      ++planned;
      const ProcessResult check =
          Spvfit({"check", item.path, "--profile", scratch.Write("plan.json", plan.out)});
      EXPECT_EQ(check.status, 0) << api << check.out << check.err;
    }
  }
  EXPECT_GT(planned, 20U);
}

TEST_F(EnableTest, WritesAttributesForMlir) {
  WriteShaders();
  Write("in/lacking", R"(OpCapability QuadControlKHR
OpExtension "SPV_KHR_quad_control"
%x = OpGroupNonUniformQuadAllKHR %bool %true)");
  scratch.Write("phone.yaml", R"(version: "1.3"
capabilities: [Shader, Int16]
extensions: [SPV_KHR_8bit_storage]
vendor_id: 0x5143
device_id: 7
device_type: integrated_gpu
limits: {subgroup_size: 64, max_compute_shared_memory_size: 32768})");
  ExpectSnapshot("testdata/cli/enable/mlir.txt",
                 Transcript({"needs", "in", "--format=mlir"}) +
                     Transcript({"profile", "show", "phone.yaml", "--format=mlir"}) +
                     Transcript({"profile", "show", "android-2022", "--format=mlir"}) +
                     Transcript({"profile", "show", "opencl-2.2", "--format=mlir"}) +
                     Transcript({"needs", "testdata/mlir/mlir_bf16.spvasm", "--format=mlir"}));
}

TEST_F(EnableTest, TakesMlirsTargetAsAProfile) {
  WriteShaders();
  scratch.Write("bad.mlir", "\n#spirv.target_env<#spirv.vce<v1.3, [Shader]>>");
  ExpectSnapshot("testdata/cli/enable/mlir_profile.txt",
                 Transcript({"check", "in/longs.spvasm", "-p", "testdata/mlir/target_env.mlir"}) +
                     Transcript({"profile", "import", "testdata/mlir/mlir_add.mlir"}) +
                     Transcript({"check", "in", "-p", "bad.mlir"}));
}

}  // namespace
}  // namespace spvfit
