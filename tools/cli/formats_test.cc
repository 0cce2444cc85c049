// Each format of `check`, in full. tools/dev/interop gives them to the programs that read them.

#include <algorithm>
#include <numeric>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "tools/dev/testing/cli_fixture.h"
#include "tools/dev/testing/snapshot.h"
#include "tools/dev/testing/snippet.h"

namespace spvfit {
namespace {

std::string Binary(std::string_view instructions) {
  return BytesOf(LoadText(Snippet(absl::StrCat("; Version: 1.0\n", instructions))));
}

class FormatsTest : public CliTest, public testing::WithParamInterface<std::string> {
 protected:
  static std::vector<std::string> Check(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"check", "--format=" + GetParam()});
    return arguments;
  }

  // The page's style and script are in files of their own already.
  static void Expect(std::string_view name, const std::string& transcript) {
    ExpectSnapshot(absl::StrCat("testdata/cli/formats/", name, "_", GetParam(), ".txt"),
                   absl::StrReplaceAll(
                       transcript, {{Contents("spvfit/report/page/report.css"), "(report.css)"},
                                    {Contents("spvfit/report/page/report.js"), "(report.js)"}}));
  }

  void WriteProject() const {
    scratch.Write("shaders/tile.spvasm", Contents("testdata/examples/tile.spvasm"));
    scratch.Write("shaders/doubles.spv", Binary(R"(OpCapability Float64
%file = OpString "./src/two words.comp"
OpLine %file 7 0
%x = OpFAdd %f64 %f64_1 %f64_1)"));
    scratch.Write("shaders/waived.spv", Binary("OpCapability Int64"));
    scratch.Write("shaders/good.spv", Binary(""));
    scratch.Write("shaders/empty.spv", "");
    scratch.Write("longs.yaml", "{extends: baseline, capabilities: [Int64]}");
    scratch.Write("spvfit.yaml", R"(paths: [shaders]
exclude: [excluded.spv]
profiles: [baseline, longs.yaml]
variants: [{paths: ["*/tile.*"], spec: {TILE: [32, 128]}}]
waivers:
  - {rule: unsupported-capability, subject: Int64, reason: desktop only}
  - {subject: Int8, reason: no longer used}
)");
  }
};

TEST_P(FormatsTest, ReportsAProject) {
  WriteProject();
  scratch.Write("excluded.spv", "");
  Expect("project",
         Transcript(Check({})) +
             Transcript(Check({"--isolated", "shaders/waived.spv", "shaders/good.spv"})) +
             Transcript(Check({"excluded.spv"})));
}

TEST_P(FormatsTest, IsTheSameForAnyNumberOfJobs) {
  WriteProject();
  const ProcessResult one = Spvfit(Check({"--jobs=1"}));
  EXPECT_EQ(one.status, 1);
  EXPECT_EQ(Spvfit(Check({"--jobs=4"})).out, one.out);
}

TEST_P(FormatsTest, KeepsHostileTextInert) {
  // Assembly text has no way to write these bytes, so the module has stand-ins of their length.
  const auto with_raw_bytes = [](std::string_view text) {
    return absl::StrReplaceAll(
        text, {{"~ESC", "\x1b[2J"}, {"~BAD", "\xff\xc0\xaf\x01"}, {"~NL", "\r\n\n"}});
  };
  const std::string path = with_raw_bytes(
      "::error::<img src=x onerror=alert(1)>]]>~ESC~BAD~NL::error::%0A,##[error].spv");
  scratch.Write(path, with_raw_bytes(BytesOf(LoadText(Contents("testdata/cli/hostile.spvasm")))));
  scratch.Write("good.spv", Binary(""));
  scratch.Write("profile.yaml", R"({name: "::error::</script>\e[2J", extends: baseline})");
  const ProcessResult result = Spvfit(Check({path, "good.spv", "-p", "profile.yaml"}));
  EXPECT_EQ(result.status, 1) << result.err;
  Expect("hostile", result.out);

  for (const std::string_view line : absl::StrSplit(result.out, '\n', absl::SkipEmpty())) {
    EXPECT_TRUE(std::ranges::all_of(line, absl::ascii_isprint)) << line;
    EXPECT_FALSE(absl::StrContains(line, "##[") || absl::StrContains(line, "##vso[")) << line;
    EXPECT_TRUE(GetParam() == "github" ? line.starts_with("::error file=")
                                       : !absl::StripLeadingAsciiWhitespace(line).starts_with("::"))
        << line;
  }
}

INSTANTIATE_TEST_SUITE_P(, FormatsTest,
                         testing::Values("text", "concise", "json", "sarif", "junit", "github",
                                         "html"),
                         [](const auto& format) { return format.param; });

using YamlOutputTest = CliTest;

TEST_F(YamlOutputTest, EscapesMarksOfDirectionAndLogCommands) {
  const std::string name = "a\u200f##[error]b";
  const std::string escaped = R"(a\u200f\x23\x23[error]b)";
  scratch.Write("profile.yaml", absl::StrCat("{extends: baseline, name: '", name, "'}"));
  const std::string shown = Spvfit({"profile", "show", "profile.yaml"}).out;
  EXPECT_TRUE(absl::StrContains(shown, absl::StrCat("name: \"", escaped, "\"\n"))) << shown;

  scratch.Write(name + ".spv", Binary(""));
  EXPECT_EQ(Spvfit({"lock", name + ".spv", "--lock-file=needs.lock"}).status, 0);
  EXPECT_TRUE(absl::StrContains(Contents(scratch.path() / "needs.lock"), escaped));
  EXPECT_EQ(Spvfit({"check", name + ".spv", "--lock-file=needs.lock"}).status, 0);
}

using WidthTest = CliTest;

TEST_F(WidthTest, FollowsColumns) {
  const ProcessResult result =
      RunProcess({"env", "COLUMNS=50", Program(), "check", "testdata/targets", "-p", "baseline",
                  "--cause=maxComputeSharedMemorySize"},
                 {scratch.path()});
  ExpectSnapshot("testdata/cli/formats/narrow.txt", result.out);
}

using ManyVariantsTest = CliTest;

// Each variant has an amount, and so a finding, of its own.
TEST_F(ManyVariantsTest, AreReportedOnManyProfiles) {
  std::vector<int> sizes(4096);
  std::iota(sizes.begin(), sizes.end(), 1);
  std::vector<std::string> arguments = {"check", "testdata/examples/tile.spvasm", "--format=github",
                                        "--spec=TILE=" + absl::StrJoin(sizes, ",")};
  for (int i = 0; i < 8; ++i)
    arguments.push_back("--profile=" +
                        scratch.Write(absl::StrCat(i, ".yaml"), "extends: baseline"));
  const ProcessResult result = Spvfit(arguments);
  EXPECT_EQ(result.status, 1);
  // 64 by 64 floats fill the baseline's shared memory.
  const std::vector<std::string_view> lines = absl::StrSplit(result.out, '\n', absl::SkipEmpty());
  EXPECT_EQ(lines.size(), sizes.size() - 64);
  EXPECT_TRUE(std::ranges::all_of(lines, [](std::string_view line) {
    return absl::StrContains(line, "limit-exceeded") &&
           absl::StrContains(line, " on 0, 1, 2, 3, 4, 5, 6 and 7]");
  }));
}

using ServicePathsTest = CliTest;

TEST_F(ServicePathsTest, AreRelativeBelowTheWorkingDirectory) {
  const std::string absolute = std::filesystem::canonical(scratch.Write("a/b.spv", ""));
  const auto has = [&](const std::string& format, const char* directory, const std::string& part) {
    return absl::StrContains(
        RunProcess({Program(), "check", absolute, "--format", format}, {scratch.path() / directory})
            .out,
        part);
  };
  std::filesystem::create_directory(scratch.path() / "elsewhere");
  EXPECT_TRUE(has("sarif", "", R"("uri":"a/b.spv")"));
  EXPECT_TRUE(has("github", "", "::error file=a/b.spv,"));
  EXPECT_TRUE(has("sarif", "elsewhere", R"("uri":"file:///)"));
}

TEST_F(ServicePathsTest, NameTheFileThatHoldsAModule) {
  const std::string module = Binary("OpCapability Int64");
  scratch.Write("library.a", std::string(64, 'x') + module);
  scratch.Write(
      "array.h",
      absl::StrCat("const unsigned char code[] = {",
                   absl::StrJoin(std::vector<uint8_t>(module.begin(), module.end()), ", "), "};"));
  std::string transcript;
  for (const char* format : {"concise", "github", "sarif"})
    transcript += Transcript({"check", "--embedded", "library.a", "array.h", "--format", format});
  ExpectSnapshot("testdata/cli/formats/embedded.txt", transcript);
}

}  // namespace
}  // namespace spvfit
