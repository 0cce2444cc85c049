// The configuration, the lock file, and reports over many modules.

#include "absl/strings/str_split.h"
#include "tools/dev/testing/cli_fixture.h"
#include "tools/dev/testing/snapshot.h"
#include "tools/dev/testing/snippet.h"

namespace spvfit {
namespace {

void Expect(const char* name, const std::string& transcript) {
  ExpectSnapshot(absl::StrCat("testdata/cli/", name, ".txt"), transcript);
}

std::string Shader(std::string_view instructions) {
  return BytesOf(LoadText(Snippet(absl::StrCat("; Version: 1.0\n", instructions))));
}

constexpr std::string_view kDoubles = "OpCapability Float64\n%x = OpFAdd %f64 %f64_1 %f64_1";

class ProjectTest : public CliTest {
 protected:
  ProjectTest() {
    scratch.Write("shaders/tile.spvasm", Contents("testdata/examples/tile.spvasm"));
    scratch.Write("shaders/doubles.spv", Shader(kDoubles));
    scratch.Write("shaders/unused.spv", Shader("OpCapability Int64"));
    scratch.Write("shaders/old/broken.spv", "");
  }
};

TEST_F(ProjectTest, AConfigurationSaysWhatToCheckAndWhatToAccept) {
  scratch.Write("targets/longs.yaml", "{extends: baseline, capabilities: [Int64]}");
  scratch.Write("spvfit.yaml", R"(paths: [shaders]
exclude: ["**/old"]
profiles: [targets/longs.yaml]
spec: {TILE: 128, GONE: 1}
variants:
  - {paths: ["*/tile.*"], spec: {TILE: [32, 64]}}
rules: {unused-capability: error}
waivers:
  - {subject: Float64, paths: [shaders/doubles.spv], reason: desktop only}
  - {rule: limit-exceeded, reason: was too large once}
)");
  Expect("configuration", Transcript({"check"}) +
                              Transcript({"check", "--format=json", "--ignore=unused-capability"}) +
                              Transcript({"check", "shaders/doubles.spv", "--verbose"}) +
                              Transcript({"check", "shaders/tile.spvasm", "--spec=0=65"}) +
                              Transcript({"check", "shaders/old/broken.spv"}) +
                              Transcript({"check", "shaders/unused.spv", "--isolated"}) +
                              Transcript({"check", "--select=unused-extension"}));

  const ProcessResult below =
      RunProcess({Program(), "check", "--select=unused-capability"}, {scratch.path() / "targets"});
  Expect("configuration_from_below", below.out + below.err);
}

TEST_F(ProjectTest, ABadConfigurationNamesItsLine) {
  std::string transcript;
  for (const char* yaml :
       {"path: [shaders]", "rules:\n  unused-capabilty: off", "rules: {unused-capability: loud}",
        "waivers:\n  - subject: Int64", "waivers:\n  - reason: all of it",
        "variants: [{spec: {0: 1}}]", "{paths: [shaders], exclude: [shaders]}", ""}) {
    scratch.Write("spvfit.yaml", yaml);
    transcript += Transcript({"check"});
  }
  Expect("bad_configuration", transcript);
}

TEST_F(ProjectTest, TheLockFileCatchesNeedsThatRise) {
  const std::vector<std::string> check = {"check", "shaders", "--lock-file=locks/spvfit.lock",
                                          "--ignore=unused-capability"};
  const std::vector<std::string> lock = {"lock", "shaders", "--lock-file=locks/spvfit.lock"};
  std::filesystem::create_directory(scratch.path() / "locks");
  std::string transcript = Transcript(lock);
  transcript += Transcript(check);
  std::filesystem::remove_all(scratch.path() / "shaders/old");
  transcript += Transcript(lock);
  transcript += scratch.Read("locks/spvfit.lock") + Transcript(check);

  scratch.Write("shaders/unused.spv",
                Shader(absl::StrCat(kDoubles, "\nOpExecutionMode %main LocalSize 1 1 2")));
  std::filesystem::rename(scratch.path() / "shaders/doubles.spv",
                          scratch.path() / "shaders/a: #b.spv");
  transcript += Transcript(check);
  // Locking some modules keeps the others, and drops those that are gone.
  transcript += Transcript(
      {"lock", "shaders/unused.spv", "shaders/a: #b.spv", "--lock-file=locks/spvfit.lock"});
  transcript += scratch.Read("locks/spvfit.lock") + Transcript(check);

  scratch.Write("locks/spvfit.lock", "format: 3\nnew_key: 1");
  Expect("lock", transcript + Transcript(lock));
}

TEST_F(ProjectTest, TheLockFileOutlastsAnEditToAFileOfSeveralModules) {
  const std::string module = Snippet("");
  const auto run = [&](const char* command, const std::string& text) {
    scratch.Write("all.spvasm", text);
    return Spvfit({command, "all.spvasm", "--lock-file=l"}).status;
  };
  ASSERT_EQ(run("lock", module + module + module), 0);
  EXPECT_EQ(run("check", "; a comment\n" + module + module + module), 0);
  ASSERT_EQ(run("lock", module + module), 0);
  Expect("lock_of_parts", scratch.Read("l"));
}

TEST_F(ProjectTest, TheLockFileTakesAnyPath) {
  std::string deep = "odd";
  for (int i = 0; i < 6; ++i) absl::StrAppend(&deep, "/", std::string(200, 'd'));
  for (const std::string& folder : {deep, std::string("odd/caf\xC3\xA9 \"#\n")})
    scratch.Write(folder + "/a.spv", Shader(""));
  ASSERT_EQ(Spvfit({"lock", "odd", "--lock-file=l"}).status, 0);
  EXPECT_EQ(Spvfit({"check", "odd", "--lock-file=l", "--format=concise"}).out, "");
  EXPECT_EQ(Spvfit({"check", "odd", "--lock-file=l"}).status, 0);
}

TEST_F(ProjectTest, PatternsAndWaiversMatchAsUsersWriteThem) {
  scratch.Write("spvfit.yaml",
                absl::StrCat(R"(paths: [shaders]
exclude: ["**/old/**/*.spv", ")",
                             std::filesystem::canonical(scratch.path()).native(), R"(/*/unused.spv"]
profiles: [android-2022]
waivers: [{subject: shader_float64, profile: Android-2022, reason: desktop only}]
)"));
  Expect("lenient_matches", Transcript({"check", "--ignore=default-values"}));
}

TEST_F(ProjectTest, RefusesWhatWouldQuietlyCheckLess) {
  std::string transcript = Transcript({"check", "shaders", "--lock-file", ""});
  transcript += Transcript({"fix", "shaders", "-o", ""});
  scratch.Write("spvfit.yaml", R"(variants:
  - {paths: [shaders], spec: {TILE: 8}}
  - {paths: ["*/tile*"], spec: {TILE: 128}})");
  Expect("quiet_mistakes", transcript + Transcript({"check", "shaders/tile.spvasm"}));
}

TEST_F(ProjectTest, NeedsTakesTheCommonOptions) {
  Expect("needs_concise", Transcript({"needs", "shaders", "--format=concise", "--allow-unknown",
                                      "--subgroup-size", "32"}));
}

TEST_F(ProjectTest, TwoThousandModulesFitOneScreen) {
  const std::vector<std::string> kinds = {Shader(""), Shader(kDoubles), Shader(kDoubles),
                                          Shader("OpCapability Int16"),
                                          Shader("OpExecutionMode %main LocalSize 256 1 1")};
  for (size_t i = 0; i < 2000; ++i)
    scratch.Write(absl::StrCat("many/", i, ".spv"), kinds[i % kinds.size()]);
  Expect("many_modules",
         Transcript({"check", "many", "-p", "baseline", "-p", "vulkan-1.0", "-p", "vulkan-1.4"}));
}

TEST_F(ProjectTest, ColoursOnlyWhenAskedOrOnATerminal) {
  Expect("colour",
         Transcript({"check", "shaders/doubles.spv", "-p", "baseline", "--color=always"}));
  EXPECT_EQ(Spvfit({"check", "shaders", "-p", "baseline"}).out.find('\x1b'), std::string::npos);
}

TEST_F(ProjectTest, OneRunWritesSeveralReports) {
  const ProcessResult both = Spvfit({"check", "shaders", "--output=json=report.json"});
  EXPECT_EQ(both.out, Spvfit({"check", "shaders"}).out);
  EXPECT_EQ(scratch.Read("report.json"), Spvfit({"check", "shaders", "--format=json"}).out);
  EXPECT_EQ(Spvfit({"check", "shaders", "--output=json=/dev/full"}).err,
            "spvfit: cannot write /dev/full: No space left on device\n");
}

TEST_F(ProjectTest, SaysWhyAModuleNeedsSomething) {
  std::string transcript;
  for (const char* name :
       {"float64", "maxComputeSharedMemorySize", "Int64", "shaderInt16", "shaderInt63"}) {
    transcript += Transcript({"needs", "shaders/tile.spvasm", "shaders/doubles.spv",
                              "shaders/unused.spv", "--why", name});
  }
  Expect("why", transcript + Transcript({"needs", "shaders/doubles.spv", "--why=shaderFloat64",
                                         "--format=json"}));
}

TEST_F(CliTest, TheRulePagesAreWhatExplainPrints) {
  std::string index =
      "# Rules\n\n`spvfit explain RULE` prints the same pages.\n\n| Rule | Reports |\n|---|---|\n";
  const std::string list = Spvfit({"explain"}).out;
  for (const std::string_view line : absl::StrSplit(list, '\n', absl::SkipEmpty())) {
    const std::string name(line.substr(0, line.find(' ')));
    absl::StrAppend(&index, "| [", name, "](", name, ".md) | ",
                    line.substr(line.find_first_not_of(' ', name.size())), " |\n");
    ExpectSnapshot(absl::StrCat("docs/rules/", name, ".md"), Spvfit({"explain", name}).out);
  }
  ExpectSnapshot("docs/rules/README.md", index);
  EXPECT_EQ(Spvfit({"explain", "limit-exceded"}).err,
            "spvfit: unknown rule 'limit-exceded'; did you mean limit-exceeded?\n");
}

}  // namespace
}  // namespace spvfit
