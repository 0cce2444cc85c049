#include <sys/stat.h>

#include "tools/dev/testing/cli_fixture.h"
#include "tools/dev/testing/snapshot.h"
#include "tools/dev/testing/snippet.h"

namespace spvfit {
namespace {

constexpr const char* kTile = "testdata/examples/tile.spvasm";

void Expect(const char* name, const std::string& transcript) {
  ExpectSnapshot(absl::StrCat("testdata/cli/", name, ".txt"), transcript);
}

std::string Binary(std::string_view instructions) {
  return BytesOf(LoadText(Snippet(absl::StrCat("; Version: 1.0\n", instructions))));
}

TEST_F(CliTest, TriesAFixForEachOfAtMostEightProfiles) {
  scratch.Write("a.spvasm", Snippet("; Version: 1.5"));
  std::vector<std::string> arguments = {"check", "a.spvasm", "--format=json"};
  for (int count = 1; count <= 9; ++count) {
    arguments.push_back("-p" + scratch.Write(absl::StrCat(count, ".yaml"), "extends: vulkan-1.1"));
    EXPECT_EQ(Spvfit(arguments).out.find("fixable_for") != std::string::npos, count <= 8) << count;
  }
}

TEST_F(CliTest, ChecksAModule) {
  Expect("check", Transcript({"check", kTile}) +
                      Transcript({"check", kTile, "--profile", "baseline"}) +
                      Transcript({"check", kTile, "--profile", "baseline", "--spec", "0=65"}) +
                      Transcript({"check", kTile, "--profile", "baseline", "--spec", "TILE=64,65",
                                  "--format", "json"}));
}

TEST_F(CliTest, PrintsNeedsOfEachInstruction) {
  Expect("needs_per_op", Transcript({"needs", "--per-op", "testdata/targets"}));
  Expect("needs_json", Transcript({"needs", "--per-op", "--format=json",
                                   "testdata/targets/models_by_ext_extension.spvasm"}));
}

TEST_F(CliTest, ALibraryHasNeedsImportsAndExports) {
  const std::string library = "testdata/cli/library.spvasm";
  std::string text = Transcript({"needs", library}) +
                     Transcript({"needs", library, "--format=json"}) +
                     Transcript({"needs", library, "--why=CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE"}) +
                     Transcript({"needs", library, "--why=import"});
  text += Transcript({"lock", library, "--lock-file=spvfit.lock"});
  Expect("library", text + Contents(scratch.path() / "spvfit.lock"));
}

TEST_F(CliTest, ASymbolsTypeStaysShortHoweverDeepItIs) {
  const auto needs_with = [&](std::string_view innermost) {
    std::string text = absl::StrCat("; Stage: Kernel\n%t0 = OpTypeStruct %", innermost, "\n");
    for (int i = 0; i < 60; ++i)
      absl::StrAppend(&text, "%t", i + 1, " = OpTypeStruct %t", i, " %t", i, "\n");
    scratch.Write("deep.spvasm", Snippet(text + R"(
        OpDecorate %v LinkageAttributes "v" Export
        %v = OpVariable %p_CrossWorkgroup_t60 CrossWorkgroup)"));
    return Spvfit({"needs", "deep.spvasm"}).out;
  };
  EXPECT_LT(needs_with("u32").size(), 1000);
  EXPECT_NE(needs_with("u32"), needs_with("f32"));
}

TEST_F(CliTest, JudgesTheTargetModules) {
  Expect("check_targets", Transcript({"check", "testdata/targets", "--profile", "baseline"}));
}

TEST_F(CliTest, PrintsTheSameForAnyNumberOfJobs) {
  for (const char* command : {"check", "needs"}) {
    const std::string one = Spvfit({command, "testdata/targets", "--format=json", "--jobs=1"}).out;
    EXPECT_NE(one, "");
    EXPECT_EQ(Spvfit({command, "testdata/targets", "--format=json", "--jobs=7"}).out, one);
  }
}

TEST_F(CliTest, SelectsAnEntryPoint) {
  scratch.Write("two.spvasm", Snippet(R"(
      ; Version: 1.0
      OpCapability Float64
      OpEntryPoint GLCompute %wide "wide"
      OpExecutionMode %wide LocalSize 129 1 1
      %wide = OpFunction %void None %void_fn
      %start = OpLabel
      %sum = OpFAdd %f64 %f64_1 %f64_1
      OpReturn
      OpFunctionEnd)"));
  scratch.Write("doubles.yaml", "{extends: baseline, capabilities: [Float64]}");
  Expect("entry_point",
         Transcript({"needs", "two.spvasm"}) +
             Transcript({"needs", "two.spvasm", "--entry-point=main"}) +
             Transcript({"check", "two.spvasm", "-p", "doubles.yaml"}) +
             Transcript({"check", "two.spvasm", "-p", "doubles.yaml", "--entry-point=main"}) +
             Transcript({"check", "two.spvasm", "--entry-point=other"}));
}

TEST_F(CliTest, OneBadFileHidesNoOther) {
  const std::string good = Binary("");
  scratch.Write("in/empty.spv", "");
  scratch.Write("in/good.spv", good);
  scratch.Write("in/prose.spv", "hello\n");
  scratch.Write("in/truncated.spv", good.substr(0, good.size() - 4));
  scratch.Write("in/typo.spvasm", "OpCapability Shader\nOpMemoryModel Logical GLSL451\n");
  scratch.Write("in/validator_crashes.spvasm", Snippet(R"(
      ; Version: 1.0
      ; Stage: Kernel
      OpCapability Float16Buffer
      %store = OpExtInst %void %opencl vstore_halfn %opencl %u32_0 %null_p_CrossWorkgroup_f16)"));
  Expect("bad_files", Transcript({"check", "in", "--profile=baseline", "--jobs=1"}) +
                          Transcript({"needs", "in/empty.spv", "--format=json"}));
}

TEST_F(CliTest, AnUnknownOpcodeGivesAnUnknownVerdict) {
  scratch.Write("new.spv", Binary("") + std::string("\x60\xEA\x01\x00", 4));
  Expect("unknown_opcode",
         Transcript({"check", "new.spv", "-p", "baseline"}) +
             Transcript({"check", "new.spv", "-p", "baseline", "--allow-unknown"}));
}

TEST_F(CliTest, AWrongRunExitsWithTwo) {
  scratch.Write("none/readme.txt", "");
  scratch.Write("bad.yaml", "version: 1.0\ncapabilities: [Shadr]");
  std::string transcript;
  for (const std::vector<std::string>& arguments :
       std::vector<std::vector<std::string>>{{"check"},
                                             {"check", "absent.spv"},
                                             {"check", "none"},
                                             {"check", kTile, "-p", "bad.yaml"},
                                             {"check", kTile, "--spec", "0"},
                                             {"check", kTile, "--spec", "9=1"},
                                             {"check", kTile, "--spec", "0=-1"},
                                             {"check", kTile, "--spirv-version", "2"},
                                             {"fix", kTile}}) {
    transcript += Transcript(arguments);
  }
  Expect("wrong_run", transcript);
}

TEST_F(CliTest, ReportsAndTrimsTrailingBytes) {
  scratch.Write("a.spv", Binary("") + std::string(8, '\0'));
  std::string transcript = Transcript({"check", "a.spv", "--profile=baseline"});
  transcript += Transcript({"needs", "a.spv"});
  transcript += Transcript({"lock", "a.spv", "--lock-file=a.lock"});
  transcript += Transcript({"fix", "a.spv", "--in-place"});
  EXPECT_EQ(scratch.Read("a.spv"), Binary(""));
  Expect("trailing_bytes", transcript);
}

TEST_F(CliTest, ReportsAnErrorInEachFunction) {
  Expect("three_errors", Transcript({"check", "testdata/cli/three_errors.spvasm"}));
}

TEST_F(CliTest, ReplacesACapabilityThatIsTooNew) {
  std::string transcript =
      Transcript({"fix", "testdata/cli/viewport_index_too_new.spvasm", "-o", "a.spvasm"});
  transcript += Transcript({"fix", "a.spvasm", "--dry-run"});
  Expect("viewport_index_too_new", transcript);
}

TEST_F(CliTest, IgnoresAnIdBesideOneThatMatches) {
  Expect("spare_ids", Transcript({"check", kTile, "--spec=0=8", "--spec=9=1"}) +
                          Transcript({"check", kTile, "--spec=9=1"}) +
                          Transcript({"check", kTile, "--spec=0=8", "--spec=TILES=1"}));
}

TEST_F(CliTest, FixesInPlaceOrElsewhere) {
  const std::string before = Binary("OpCapability Float64\n%x = OpCopyObject %u64 %u64_1");
  const std::string after =
      Binary("OpCapability Shader\n%x = OpCopyObject %u64 %u64_1\nOpCapability Int64");
  const std::string path = scratch.Write("in/a.spv", before);
  chmod(path.c_str(), 0640);
  std::string transcript =
      Transcript({"fix", "in", "--dry-run"}) + Transcript({"fix", "in", "-o", "out"});
  EXPECT_EQ(scratch.Read("in/a.spv"), before);
  EXPECT_EQ(scratch.Read("out/a.spv"), after);

  transcript += Transcript({"fix", "in", "--in-place"});
  EXPECT_EQ(scratch.Read("in/a.spv"), after);
  EXPECT_EQ(std::filesystem::status(path).permissions(), static_cast<std::filesystem::perms>(0640));

  transcript += Transcript({"fix", "in/a.spv", "-o", "same.spv"}) +
                Transcript({"fix", "in/a.spv", "-o", "absent/a.spv"});
  EXPECT_EQ(scratch.Read("same.spv"), after);
  Expect("fix", transcript + Transcript({"fix", "in", "out", "-o", "both"}));
}

}  // namespace
}  // namespace spvfit
