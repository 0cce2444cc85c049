#include "absl/strings/str_split.h"
#include "tools/dev/testing/cli_fixture.h"
#include "tools/dev/testing/snapshot.h"

namespace spvfit {
namespace {

class ProfileCommandTest : public CliTest {
 protected:
  ProfileCommandTest() {
    scratch.Write("phone.yaml", R"(
vendor_id: 0x5143
limits: {max_compute_workgroup_invocations: 0x400, subgroup_size: 64}
vulkan:
  api_version: 1.1
  extensions: [VK_KHR_shader_float_controls]
  features: [shaderInt16, geometryShader]
  properties: {subgroupSupportedOperations: [ballot]}
  unknown: [shaderInt8, maxPushConstantsSize]
)");
    scratch.Write("tablet.yaml", R"(
private_extensions: ["SPV_ACME\e[2J"]
limits: {maxComputeWorkGroupInvocations: 512, maxPushConstantsSize: 256, subgroupSize: 32}
vulkan:
  api_version: 1.1
  features: [shaderInt16, shaderInt8]
  properties: {subgroupSupportedOperations: [ballot, vote]}
  cooperative_matrices: [{m: 8, n: 8, k: 8, a: sint8, b: sint8, c: sint32, result: sint32}]
)");
  }
};

TEST_F(ProfileCommandTest, PrintsProfiles) {
  scratch.Write(
      "kernels.yaml",
      "{version: 1.0, capabilities: [Kernel], limits: {maxComputeSharedMemorySize: 1024}}");
  ExpectSnapshot("testdata/cli/profile.txt",
                 Transcript({"profile", "show", "baseline"}) +
                     Transcript({"profile", "show", "kernels.yaml"}) +
                     Transcript({"profile", "show", "phone.yaml"}) +
                     Transcript({"profile", "import", "tablet.yaml"}) +
                     Transcript({"profile", "intersect", "phone.yaml", "tablet.yaml"}) +
                     Transcript({"profile", "diff", "phone.yaml", "tablet.yaml"}) +
                     Transcript({"profile", "diff", "baseline", "baseline"}));
}

TEST_F(ProfileCommandTest, RefusesAWrongRun) {
  ExpectSnapshot("testdata/cli/profile_errors.txt",
                 Transcript({"profile"}) + Transcript({"profile", "show"}) +
                     Transcript({"profile", "show", "baselin"}) +
                     Transcript({"profile", "show", "baseline", "phone.yaml"}) +
                     Transcript({"profile", "diff", "baseline"}) +
                     Transcript({"profile", "import", "phone.yaml", "--kind", "gpu"}) +
                     Transcript({"profile", "intersect", "baseline", "phone.yaml"}));
}

TEST_F(ProfileCommandTest, FindsDevicesThatCanBeProfilesBesideDumpsOfOneGpu) {
  scratch.Write("new.yaml", "{name: GPU, extends: google-pixel-8-37725}");
  scratch.Write("old.yaml", "{name: GPU, extends: vulkan-1.0}");
  ExpectSnapshot("testdata/cli/profile_find.txt",
                 Transcript({"profile", "find", "Pixel", "8"}) +
                     Transcript({"profile", "find", "pixel", "800"}) +
                     Transcript({"check", "testdata/examples/tile.spvasm", "--spec", "TILE=256",
                                 "-p", "google-pixel-8-37725", "-p", "new.yaml", "-p", "old.yaml",
                                 "-p", "./new.yaml"}));
}

TEST_F(ProfileCommandTest, ListsNamesThatShowTakes) {
  const std::string list = Spvfit({"profile", "list"}).out;
  EXPECT_NE(list.find("SPIR-V 1.0 shaders with no optional capability"), std::string::npos);
  for (const std::string_view line : absl::StrSplit(list, '\n', absl::SkipEmpty())) {
    const std::string name(line.substr(0, line.find(' ')));
    const std::string shown = Spvfit({"profile", "show", name}).out;
    EXPECT_EQ(shown.substr(0, shown.find('\n')), "name: " + name);
    scratch.Write("shown.yaml", shown);
    EXPECT_EQ(Spvfit({"profile", "diff", name, "shown.yaml"}).out,
              absl::StrCat(name, " and ", name, " offer the same\n"));
  }
}

}  // namespace
}  // namespace spvfit
