#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "absl/strings/substitute.h"
#include "gmock/gmock.h"
#include "nlohmann/json.hpp"
#include "tools/dev/testing/cli_fixture.h"
#include "tools/dev/testing/snapshot.h"
#include "tools/dev/testing/snippet.h"

namespace spvfit {
namespace {

using testing::HasSubstr;

class ReachTest : public CliTest {
 protected:
  ReachTest() {
    const auto dump = [&](const std::string& name, int vendor, std::string_view more) {
      scratch.Write("dumps/" + name, absl::StrCat("{vendor_id: ", vendor, ", ", more, "}"));
    };
    constexpr int kArm = 0x13B5;
    constexpr int kQualcomm = 0x5143;
    dump("old.yaml", kArm, "extends: vulkan-1.0");
    dump("plain.yaml", kArm, "extends: vulkan-1.1");
    dump("twin.yaml", kQualcomm, "extends: vulkan-1.1");
    dump("big.yaml", kQualcomm,
         "extends: vulkan-1.1, vulkan: {features: [shaderInt64]}, "
         "limits: {maxComputeSharedMemorySize: 32768}");
    dump("vague.yaml", kQualcomm, "extends: vulkan-1.1, vulkan: {unknown: [shaderInt64]}");
    scratch.Write("plain.comp", "#version 450\nvoid main() {}\n");
    scratch.Write("long.comp", R"(#version 450
#extension GL_ARB_gpu_shader_int64 : require
layout(binding = 0) buffer Data { uint64_t data; };
void main() { data *= data; }
)");
    scratch.Write("tile.comp", R"(#version 450
layout(constant_id = 0) const int WORDS = 8192;
shared uint tile[WORDS];
void main() { tile[0] = 1; }
)");
  }

  std::string Transcripts(const std::vector<std::string>& commands) const {
    std::string text;
    for (const std::string& command : commands) text += Transcript(absl::StrSplit(command, ' '));
    return text;
  }

  nlohmann::json Fleet(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), {"reach", "--format=json", "--verbose"});
    const ProcessResult result = Spvfit(arguments);
    EXPECT_LE(result.status, 1) << result.err;
    return nlohmann::json::parse(result.out).at("fleets").at(0);
  }
};

TEST_F(ReachTest, SaysWhereAFixWouldBeEnough) {
  scratch.Write("new.spvasm", Snippet("; Version: 1.5"));
  scratch.Write("idle.spvasm", Snippet("; Version: 1.0\nOpCapability Float64"));
  scratch.Write("elect.spvasm", Snippet("; Version: 1.3\nOpCapability GroupNonUniform\n%x = "
                                        "OpGroupNonUniformElect %bool %Subgroup"));
  for (int i = 0; i < 32; ++i)
    scratch.Write(absl::StrCat("many/", i, ".spvasm"), Snippet("; Version: 1.5"));
  ExpectSnapshot("testdata/cli/reach_fixes.txt",
                 Transcripts({"reach new.spvasm --fleet dumps", "reach idle.spvasm --fleet dumps",
                              "reach elect.spvasm --fleet dumps", "reach many --fleet dumps",
                              "reach many new.spvasm --fleet dumps"}));
}

TEST_F(ReachTest, TellsOfDevicesThatAreOfferedNoAlternative) {
  scratch.Write(
      "spvfit.yaml",
      "{optional: [{paths: [long.comp], when: [shaderInt64]}], alternatives: {sum: [long.comp]}}");
  EXPECT_EQ(Spvfit({"reach", "--fleet", "dumps"}).err,
            "spvfit: warning: dumps: every alternative of sum is optional, which leaves 3 devices "
            "with none; add a fallback\n");
  scratch.Write("spvfit.yaml",
                "{optional: [{paths: [long.comp], when: [shaderInt64]}], alternatives: {sum: "
                "[long.comp, plain.comp]}}");
  EXPECT_EQ(Spvfit({"reach", "--fleet", "dumps"}).err, "");
}

TEST_F(ReachTest, Reports) {
  scratch.Write("dumps/bad.json", "{");
  scratch.Write("broken.comp", "#version 450\nvoid main() { nothing; }\n");
  scratch.Write("installs.csv", "dumps/big.yaml,9999\ndumps/old.yaml,1\nno such phone,5\n");
  scratch.Write("new.yaml", "sources: [{paths: ['*'], target: vulkan1.2}]");
  scratch.Write("tiers.yaml", R"(
paths: [plain.comp, long.comp, tile.comp]
optional: [{paths: [long.comp], when: [shaderInt64]}]
alternatives: {tile: [tile.comp, plain.comp]})");
  ExpectSnapshot("testdata/cli/reach.txt",
                 Transcripts({"reach --fleet dumps long.comp tile.comp",
                              "reach --fleet dumps long.comp tile.comp --verbose",
                              "reach --fleet dumps long.comp --format json --verbose",
                              "reach --fleet dumps plain.comp --config new.yaml",
                              "reach --fleet dumps plain.comp broken.comp",
                              "reach --fleet dumps long.comp --weights installs.csv --min 100",
                              "reach --fleet dumps --config tiers.yaml", "reach tile.comp"}));
}

TEST_F(ReachTest, RefusesWhatIsWrong) {
  scratch.Write("none.csv", "no such phone,5\n");
  scratch.Write("gate.yaml", "reach: {andriod: 90}");
  scratch.Write("share.yaml", "reach: {android: most}");
  ExpectSnapshot(
      "testdata/cli/reach_errors.txt",
      Transcripts({"reach plain.comp --fleet phones", "reach plain.comp --min 101",
                   "reach plain.comp --min nan", "reach plain.comp --weights none.csv",
                   "reach plain.comp --config gate.yaml", "reach plain.comp --config share.yaml",
                   "reach plain.comp -o sarif=out", "reach plain.comp -o html=plain.comp",
                   "reach plain.comp --fleet dumps -o json=dumps/old.yaml",
                   "reach plain.comp --gated"}));
}

// One device of five runs it, and one more may.
TEST_F(ReachTest, TheGateIsExactAndCountsNoUnknown) {
  EXPECT_EQ(Spvfit({"reach", "long.comp", "--fleet=dumps"}).status, 0);
  EXPECT_EQ(Spvfit({"reach", "long.comp", "--fleet=dumps", "--min=20"}).status, 0);
  EXPECT_EQ(Spvfit({"reach", "long.comp", "--fleet=dumps", "--min=20.01"}).status, 1);
  scratch.Write("project/spvfit.yaml", "{paths: [../long.comp], reach: {../dumps: 21}}");
  const std::string config = "--config=project/spvfit.yaml";
  EXPECT_EQ(Spvfit({"reach", config}).status, 1);
  EXPECT_EQ(Spvfit({"reach", config, "--fleet=dumps"}).status, 1);
  EXPECT_EQ(Spvfit({"reach", config, "--gated", "--min=dumps=20"}).status, 0);
  EXPECT_EQ(Spvfit({"reach", config, "--fleet=ios"}).status, 0);
}

TEST_F(ReachTest, AVariantIsOnlyForTheDeviceThatItNames) {
  scratch.Write("spvfit.yaml", R"(
paths: [tile.comp]
variants: [{name: small, profiles: [dumps/plain.yaml], spec: {WORDS: 4096}}])");
  const nlohmann::json fleet = Fleet({"--fleet=dumps"});
  std::string fitting;
  for (const nlohmann::json& device : fleet.at("verdicts")) {
    if (device.at("verdict") == "fits") fitting += device.at("name").get<std::string>() + " ";
  }
  EXPECT_EQ(fitting, "dumps/big.yaml dumps/plain.yaml ");
}

TEST_F(ReachTest, AVariantTakesValuesFromEachDevice) {
  const auto dump = [&](const std::string& name, std::string_view limits) {
    scratch.Write("sized/" + name, absl::StrCat("{extends: vulkan-1.1, limits: {", limits, "}}"));
  };
  dump("narrow.yaml", "subgroupSize: 64");
  dump("wide.yaml", "subgroupSize: 128");
  dump("silent.yaml", "maxBoundDescriptorSets: 8");
  scratch.Write("rows.comp", R"(#version 450
layout(constant_id = 0) const int SIZE = 1;
shared uint tile[SIZE * 64];
void main() { tile[0] = 1; }
)");
  scratch.Write("spvfit.yaml",
                "{paths: [rows.comp], variants: [{name: own, spec: {0: subgroupSize}}]}");
  const nlohmann::json fleet = Fleet({"--fleet=sized"});
  EXPECT_EQ((std::vector<int>{fleet.at("fits"), fleet.at("unknown"), fleet.at("does_not_fit")}),
            (std::vector{1, 1, 1}));
}

TEST_F(ReachTest, APipelineIsJudgedAsAWhole) {
  scratch.Write("a.vert", "#version 450\nvoid main() { gl_Position = vec4(0); }\n");
  scratch.Write("a.frag", R"(#version 450
layout(location = 0) in vec4 tint;
layout(location = 0) out vec4 colour;
void main() { colour = tint; }
)");
  EXPECT_EQ(Fleet({"--fleet=dumps", "a.vert", "a.frag"}).at("fits"), 5);
  const nlohmann::json step =
      Fleet({"--fleet=dumps", "--pipeline=a.vert,a.frag"}).at("steps").at(0);
  EXPECT_EQ(step.at("gain"), 5);
  EXPECT_EQ(step.at("subjects").dump(), R"(["interface"])");
  EXPECT_EQ(step.at("modules").dump(), R"(["a.frag","a.vert"])");
}

TEST_F(ReachTest, ALibraryCountsOnlyForTheLinksThatADeviceIsGiven) {
  const auto function = [](std::string_view name, std::string_view linkage, std::string_view body) {
    return absl::Substitute(R"(
      OpDecorate %$0 LinkageAttributes "$0" $1
      %$0 = OpFunction %void None %void_fn
      $2
      OpFunctionEnd)",
                            name, linkage, body);
  };
  const std::string head = "; Version: 1.0\nOpCapability Linkage\n";
  for (const char* name : {"light", "heavy"}) {
    scratch.Write(absl::StrCat(name, ".spvasm"),
                  Snippet(absl::StrCat("; Stage: Kernel\nOpCapability Addresses\n", head,
                                       "%call = OpFunctionCall %void %", name,
                                       function(name, "Import", ""))));
  }
  scratch.Write(
      "library.spvasm",
      Snippet(absl::StrCat(
          "; Stage: none\nOpCapability Kernel\nOpCapability Addresses\nOpMemoryModel Physical64 "
          "OpenCL\n",
          head, function("light", "Export", "%1 = OpLabel\nOpReturn"),
          function("heavy", "Export",
                   "%2 = OpLabel\nOpControlBarrier %Subgroup %Subgroup %u32_0\nOpReturn"))));
  scratch.Write("cl/old.yaml", "{extends: opencl-1.2, opencl: {il_versions: ['1.0']}}");
  const std::string links =
      "links: [[light.spvasm, library.spvasm], [heavy.spvasm, library.spvasm]]\n";
  scratch.Write("spvfit.yaml", links);
  EXPECT_EQ(Fleet({"--fleet=cl"}).at("fits"), 0);
  scratch.Write("spvfit.yaml",
                links + "optional: [{paths: [heavy.spvasm], when: [cl_khr_subgroups]}]");
  const ProcessResult check = Spvfit({"check", "--profile=cl/old.yaml"});
  EXPECT_EQ(check.status, 0) << check.out;
  EXPECT_EQ(Fleet({"--fleet=cl"}).at("fits"), 1);
}

TEST_F(ReachTest, TheStagedGateJudgesTheWholeProject) {
  const std::string script = R"(
    export HOME=$PWD GIT_CONFIG_NOSYSTEM=1
    git init -q . 2>/dev/null
    echo '{paths: ["."], reach: {dumps: 50}}' >spvfit.yaml
    git add spvfit.yaml dumps long.comp plain.comp
    git -c user.name=test -c user.email=test commit -qm start
    gate() { "$0" reach --staged --gated >/dev/null; echo "exit $?"; }
    echo >>plain.comp; git add plain.comp; rm long.comp; gate
    git add long.comp; gate)";
  const ProcessResult result = RunProcess({"bash", "-c", script, Program()}, {scratch.path()});
  EXPECT_EQ(result.out + result.err, "exit 1\nexit 0\n");
}

TEST_F(ReachTest, WritesThePageToAFile) {
  EXPECT_EQ(Spvfit({"reach", "long.comp", "--fleet=dumps", "-o", "html=page.html"}).status, 0);
  EXPECT_THAT(scratch.Read("page.html"), HasSubstr(R"("name":"dumps/vague.yaml")"));
}

}  // namespace
}  // namespace spvfit
