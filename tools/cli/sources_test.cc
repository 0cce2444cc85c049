// Shaders as teams commit them: GLSL, includes, permutations and a project's own compiler.

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "gmock/gmock.h"
#include "nlohmann/json.hpp"
#include "tools/dev/testing/cli_fixture.h"
#include "tools/dev/testing/snapshot.h"

namespace spvfit {
namespace {

using testing::HasSubstr;

constexpr std::string_view kEmpty = "#version 450\nvoid main() {}\n";
constexpr std::string_view kUsesHalf = R"(#version 450
#include "half.glsl"
layout(location = 0) out float color;
void main() { color = Half(gl_FragCoord.x); }
)";
constexpr std::string_view kHalf = "float Half(float x) {\n  return x / 2;\n}\n";
constexpr std::string_view kWideHalf = "float Half(float x) {\n  return float(double(x) / 2);\n}\n";

class SourcesTest : public CliTest {
 protected:
  SourcesTest() {
    std::filesystem::remove(scratch.path() / "testdata");
    std::filesystem::create_symlink(std::filesystem::absolute("external/spvfit_deps/bin/glslang"),
                                    scratch.path() / "glslang");
    scratch.Write("spvfit.yaml", "profiles: [android-2022]");
  }

  static void Expect(std::string_view name, const std::string& transcript) {
    ExpectSnapshot(absl::StrCat("testdata/cli/sources_", name, ".txt"), transcript);
  }

  void Run(const std::vector<std::string>& command) const {
    const ProcessResult result = RunProcess(command, {scratch.path()});
    ASSERT_EQ(result.status, 0) << result.out << result.err;
  }

  void Compile(const std::string& source, const std::string& target = "vulkan1.0") const {
    Run({scratch.path() / "glslang", "-V", "--target-env", target, source, "-o", source + ".spv"});
  }

  void Commit() const {
    Run({"git", "init"});
    Run({"git", "add", "."});
    Run({"git", "-c", "user.name=a", "-c", "user.email=a", "commit", "--no-verify", "--no-gpg-sign",
         "--message=a"});
  }

  void Configure(std::string_view yaml) const {
    scratch.Write("spvfit.yaml", absl::StrCat("profiles: [android-2022]\n", yaml));
  }
};

TEST_F(SourcesTest, ADirectoryGivesItsSourcesButNotThoseThatShipAsBinaries) {
  scratch.Write("s/a.frag", kUsesHalf);
  scratch.Write("s/half.glsl", kWideHalf);
  scratch.Write("s/b.vert.glsl", kEmpty);
  scratch.Write("s/pragma.glsl", "#version 450\n#pragma shader_stage(compute)\nvoid main() {}\n");
  scratch.Write("s/ray.rgen",
                "#version 460\n#extension GL_EXT_ray_tracing : enable\nvoid main() {}");
  scratch.Write("s/shipped.frag", kEmpty);
  Compile("s/shipped.frag");
  scratch.Write("s/post.hlsl", "float4 main() : SV_Target { return 0; }");
  scratch.Write("s/stageless.glsl", kEmpty);
  scratch.Write("s/teapot.mesh", std::string_view("\1\2\3\0\4\5\6", 7));
  std::string transcript = Transcript({"check", "s"}) +
                           Transcript({"check", "s/shipped.frag", "s/post.hlsl", "s/half.glsl"}) +
                           Transcript({"needs", "s", "--format=concise"}) +
                           Transcript({"fix", "s", "--in-place"}) +
                           Transcript({"fix", "s/a.frag", "-o", "out.spv"}) +
                           Transcript({"check", "s", "--output=json=s/half.glsl"}) +
                           Transcript({"check", "s", "--format=json"});
  Configure("sources: [{paths: [s/shipped.frag], target: vulkan1.3}]");
  Expect("directory", transcript + Transcript({"check", "s", "--format=concise"}));
}

TEST_F(SourcesTest, NeedsAreThoseOfGlslangsOwnModule) {
  for (const auto& entry : std::filesystem::directory_iterator("testdata/failures")) {
    const std::string name = entry.path().filename();
    if (!name.ends_with(".comp") && !name.ends_with(".frag") && !name.ends_with(".vert")) continue;
    scratch.Write(name, Contents(entry.path()));
    Configure("sources: [{paths: ['*'], target: vulkan1.1}]");
    Compile(name, "vulkan1.1");
    const auto facts = [&](const std::string& path) {
      Run({Program(), "lock", "--no-cache", "--lock-file", path + ".lock", path});
      const auto report = nlohmann::json::parse(Spvfit({"check", "--format=json", path}).out);
      return absl::StrReplaceAll(scratch.Read(path + ".lock"), {{path, ""}}) +
             report["modules"][0]["verdicts"].dump();
    };
    EXPECT_EQ(facts(name), facts(name + ".spv")) << name;
  }
}

TEST_F(SourcesTest, ADeclarationIsFoundInItsInclude) {
  scratch.Write("a.comp", R"(#version 450
// A double in a comment is none.
#include "block.h"
void main() { doubleSided = 1; }
)");
  scratch.Write("block.h", R"(layout(local_size_x = 256) in;
layout(binding = 0) buffer Block {
  int doubleSided;
  dvec2 unused;
};
)");
  Expect("declarations", Transcript({"check", "a.comp"}));
}

TEST_F(SourcesTest, IncludesAreSoughtAsGlslcSeeksThem) {
  scratch.Write("a b/x.frag",
                absl::StrReplaceAll(absl::StrCat("\xEF\xBB\xBF", kUsesHalf), {{"\n", "\r\n"}}));
  scratch.Write("first/half.glsl", "\xEF\xBB\xBF#include \"../deep/wide.h\"\r\n");
  scratch.Write("deep/wide.h", kWideHalf);
  scratch.Write("second/half.glsl", kHalf);
  const auto check = [&](const char* one, const char* two) {
    return Transcript({"check", "a b/x.frag", "--format=concise", "-I", one, "-I", two});
  };
  // Each run after the first would be wrong if it took an earlier one's result from the cache.
  std::string transcript = check("first", "second");
  transcript += check("second", "first");
  scratch.Write("deep/wide.h", kHalf);
  transcript += check("first", "second");
  scratch.Write("a b/half.glsl", kWideHalf);
  transcript += check("first", "second");
  scratch.Write("a b/x.frag", absl::StrReplaceAll(kUsesHalf, {{"\"half.glsl\"", "<half.glsl>"}}));
  Expect("includes", transcript + check("first", "second"));
}

TEST_F(SourcesTest, ABadSourceHasAnErrorAndTheRunGoesOn) {
  const auto write = [&](const std::string& name, std::string_view lines) {
    scratch.Write("s/" + name, absl::StrCat("#version 450\n", lines, "\nvoid main() {}\n"));
  };
  write("good.frag", "#if 0\n#include \"absent.h\"\n#endif\n#include \"guarded.h\"");
  scratch.Write("s/guarded.h", "#ifndef G\n#define G\n#include \"guarded.h\"\n#endif\n");
  write("missing.frag", "#include \"%s%n.h\"");
  write("cycle.frag", "#include \"cycle.h\"");
  scratch.Write("s/cycle.h", "#include \"../s/cycle.h\"\n#include \"./cycle.h\"\n");
  write("device.frag", "#include \"/dev/zero\"");
  write("syntax.frag", "#include \"syntax.h\"");
  scratch.Write("s/syntax.h", "\nfloat x = y;\n");
  // A warning of two lines comes before the error.
  write("warned.frag", "mediump float f(float x) { return abs(x); }\nfloat x = y;");
  write("stage.glsl", "#pragma shader_stage(fragmant)");
  scratch.Write("s/no_main.vert", "#version 450\n");
  // 100 levels pass, and 101 do not.
  for (int i = 0; i < 100; ++i)
    scratch.Write(absl::StrCat("s/", i, ".h"), absl::StrCat("#include \"", i + 1, ".h\"\n"));
  scratch.Write("s/100.h", "\n");
  write("deep.frag", "#include \"1.h\"");
  write("too_deep.frag", "#include \"0.h\"");
  // glslang's recursion overflows the stack.
  write("crash.frag", absl::StrCat("#if ", std::string(1 << 20, '('), "\n#endif"));
  Expect("bad",
         Transcript({"check", "s", "--format=concise"}) + Transcript({"check", "s/syntax.frag"}));
}

TEST_F(SourcesTest, PermutationsShareTheirFindings) {
  scratch.Write("a.comp", R"(#version 450
layout(local_size_x = SIZE) in;
layout(binding = 0) buffer Data { float value; };
void main() {
#if defined(WIDE) == (QUALITY > 0)
  value = float(double(value) / 3);
#endif
}
)");
  const std::string sources =
      "sources: [{paths: [a.comp], defines: {SIZE: 64, QUALITY: [0, 1, 2], WIDE: [null, 1]}}]\n";
  Configure(sources);
  std::string transcript = Transcript({"check", "a.comp"}) +
                           Transcript({"check", "a.comp", "--format=concise", "-DSIZE=256"}) +
                           Transcript({"needs", "a.comp#QUALITY=1,WIDE=1", "--format=concise"}) +
                           Transcript({"needs", "a.comp#QUALITY=7"}) +
                           Transcript({"lock", "a.comp", "--lock-file=a.lock"});
  Configure(sources + R"(exclude: ["*#QUALITY=2*"]
waivers: [{subject: shaderFloat64, paths: ["a.comp#*WIDE=1"], reason: for desktops}])");
  Expect("permutations", transcript + Transcript({"check", "a.comp", "--lock-file=a.lock"}));
}

TEST_F(SourcesTest, PermutationsAreLimited) {
  scratch.Write("a.frag", kEmpty);
  std::string twelve;
  for (int i = 0; i < 12; ++i) absl::StrAppend(&twelve, "M", i, ": [0, 1], ");
  const auto fix = [&](std::string_view more) {
    Configure(absl::StrCat("sources: [{paths: [a.frag], defines: {", twelve, more, "}}]"));
    return Spvfit({"fix", "--dry-run", "a.frag"});
  };
  EXPECT_EQ(fix("N: 1").status, 0);
  EXPECT_EQ(fix("N: [0, 1]").err, "spvfit: a.frag: `defines` gives more than 4,096 permutations\n");
}

TEST_F(SourcesTest, ABadEntryNamesItsLine) {
  scratch.Write("a.frag", kEmpty);
  std::string transcript = Transcript({"check", "a.frag", "-D", "1X=2"});
  for (const char* entry :
       {"include: [x]", "paths: [a.frag], target: vulkan2.0", "paths: [a.frag], defines: {A: []}",
        R"(paths: [a.frag], defines: {A: "1\n#error"})", "paths: [a.frag], command: glslc a.frag",
        "paths: [a.frag], command: [glslc, a.frag]", "paths: [a.frag], timeout: 1",
        "paths: [a.frag], command: [glslc, '{input}'], defines: {A: 1}", "paths: [a.farg]"}) {
    Configure(absl::StrCat("paths: [a.frag]\nsources: [{", entry, "}]"));
    absl::StrAppend(&transcript, entry, "\n", Transcript({"check"}));
  }
  Expect("entries", transcript);
}

TEST_F(SourcesTest, ACommandRunsOnlyWhenAllowed) {
  scratch.Write("-a $(b).frag", kEmpty);
  const auto check = [&](std::string_view command, std::string_view more = "") {
    Configure(absl::StrCat("sources: [{paths: ['*.frag'], command: [", command, "]", more, "}]"));
    return Transcript({"check", ".", "--run-compilers"});
  };
  Configure("sources: [{paths: ['*.frag'], command: [touch, ran, '{input}']}]");
  std::string transcript = Transcript({"check", "."});
  EXPECT_FALSE(std::filesystem::exists(scratch.path() / "ran"));
  transcript +=
      check("./glslang, -V, '{defines}', '{input}', -o, '{output}'", ", defines: {A: [1, 2]}");
  transcript += check("touch, ran, '{input}'");
  EXPECT_TRUE(std::filesystem::exists(scratch.path() / "ran"));
  transcript += check("no-such-compiler, '{input}'");
  transcript += check("sh, -c, 'echo \"$0:2:1: error: no\" >&2; exit 3', '{input}'");
  transcript += check("tail, -f, '{input}'", ", timeout: 1");
  Expect("commands", transcript);
}

TEST_F(SourcesTest, AChangeToAnIncludeReachesItsSources) {
  scratch.Write("s/a.frag", kUsesHalf);
  scratch.Write("s/half.glsl", kHalf);
  scratch.Write("s/a.frag.spv", "stale");
  scratch.Write("s/untouched.frag", "broken");
  scratch.Write("s/old.hlsl", "");
  scratch.Write("main.h", "");
  Commit();
  std::string transcript = Transcript({"check", "--staged"});
  scratch.Write("s/half.glsl", kWideHalf);
  transcript += Transcript({"check", "--staged"});
  transcript += Transcript({"check", "--changed", "s/half.glsl", "main.h"});
  transcript += Transcript({"check", "--changed", "main.h"});
  Run({"git", "add", "."});
  scratch.Write("s/half.glsl", kHalf);
  transcript += Transcript({"check", "--staged"});
  Run({"git", "rm", "--force", "s/half.glsl"});
  Expect("staged", transcript + Transcript({"check", "--staged"}));
}

TEST_F(SourcesTest, NoOutputReplacesAFileThatTheRunFound) {
  Configure("exclude: [s/old.spv]");
  const std::map<std::string, std::string_view> files = {
      {"list", "s\n"}, {"s/a.frag", kUsesHalf}, {"s/old.spv", "old"}, {"inc/half.glsl", kHalf}};
  for (const auto& [path, text] : files) scratch.Write(path, text);
  scratch.Write("s/a.frag.spv", "stale");
  for (const auto& [path, text] : files) {
    const ProcessResult result = Spvfit({"check", "@list", "-Iinc", "-o", "json=" + path});
    EXPECT_EQ(result.status, 2);
    EXPECT_EQ(result.err,
              absl::StrCat("spvfit: writing ", path, " would replace the input ", path, "\n"));
    EXPECT_EQ(scratch.Read(path), text);
  }
}

TEST_F(SourcesTest, LockingOnePermutationKeepsTheRest) {
  scratch.Write("a.frag", kEmpty);
  Configure("lock_file: l\nsources: [{paths: [a.frag], defines: {Q: [0, 1, 2]}}]");
  Run({Program(), "lock", "a.frag"});
  const std::string whole = scratch.Read("l");
  Run({Program(), "lock", "a.frag#Q=1"});
  EXPECT_EQ(scratch.Read("l"), whole);
  Configure("lock_file: l\nsources: [{paths: [a.frag], defines: {Q: [0, 1]}}]");
  Run({Program(), "lock", "a.frag"});
  EXPECT_EQ(scratch.Read("l"), whole.substr(0, whole.rfind('\n', whole.find("a.frag#Q=2")) + 1));
}

TEST_F(SourcesTest, ABinaryStandsForItsSourceUntilItIsDeleted) {
  Configure("lock_file: l");
  scratch.Write("s/a.frag", kEmpty);
  Compile("s/a.frag");
  Run({Program(), "lock", "s"});
  Commit();
  scratch.Write("s/a.frag", absl::StrCat(kEmpty, "\n"));
  Run({"git", "add", "."});
  const std::string transcript = Transcript({"check", "--staged", "--format=concise"});
  scratch.Write("s/a.frag", kUsesHalf);
  scratch.Write("s/half.glsl", kWideHalf);
  Commit();
  Run({"git", "rm", "s/a.frag.spv"});
  Expect("binary", transcript + Transcript({"check", "--staged", "--format=concise"}));
}

TEST_F(SourcesTest, AFormat1LockFileMayLackASource) {
  scratch.Write("s/a.frag", kEmpty);
  scratch.Write("s/b.frag", kEmpty);
  Compile("s/b.frag");
  Run({Program(), "lock", "s/b.frag.spv", "--lock-file=l"});
  const std::string transcript = Transcript({"check", "s", "--lock-file=l", "--format=concise"});
  scratch.Write("l", absl::StrReplaceAll(scratch.Read("l"), {{"format: 2", "format: 1"}}));
  Expect("format_1", transcript + Transcript({"check", "s", "--lock-file=l", "--format=concise"}));
}

TEST_F(SourcesTest, OnlyAnIncludeGoesUnmentioned) {
  scratch.Write("s/B.FRAG", kEmpty);
  scratch.Write("s/nul.frag", absl::StrCat(kEmpty, std::string(1, '\0'), "x"));
  scratch.Write("s/pragma.glsl", "#pragma shader_stage(compute)\nvoid main() {}\n");
  scratch.Write("s/real.mesh", "void main() {}\n");
  scratch.Write("s/cube.mesh", R"({"version": 1})");
  scratch.Write("s/stageless.glsl", kEmpty);
  scratch.Write("s/lib.frag", "// After #version 450.\nfloat conversion() { return 1.; }\n");
  scratch.Write("s/m.frag", "/* A\n*/ # version 450\n#include \"lib.frag\"\nvoid main() {}\n");
  Expect("contents", Transcript({"check", "s", "--format=concise"}));
}

TEST_F(SourcesTest, AMisspeltPatternFailsEveryCommandThatCoversIt) {
  scratch.Write("s/b.frag", kEmpty);
  Configure("lock_file: l\nsources: [{paths: [s/b.frag, s/aa.frag]}]");
  Run({Program(), "lock", "s/b.frag"});
  Expect("patterns", Transcript({"check", "s", "--format=concise"}));
  for (const std::vector<std::string>& command :
       std::vector<std::vector<std::string>>{{"needs", "s"},
                                             {"lock", "s"},
                                             {"enable", "s", "--api=1.1"},
                                             {"fix", "s", "--dry-run"}}) {
    const ProcessResult result = Spvfit(command);
    EXPECT_EQ(result.status, 2) << command[0];
    EXPECT_EQ(result.err, "spvfit: spvfit.yaml:3: the pattern s/aa.frag matches no source\n");
  }
}

TEST_F(SourcesTest, NoWrongLineIsQuoted) {
  scratch.Write("s/inactive.frag", R"(#version 450
layout(location = 0) out float color;
void main() {
#ifdef X
  double unused;
#endif
  color = float(gl_FragCoord.x * 1.0lf);
}
)");
  scratch.Write("s/guarded.frag", R"(#version 450
#include "../block.h"
layout(location = 0) out float color;
void main() { color = float(wide); }
)");
  scratch.Write("block.h", R"(#ifndef BLOCK
#define BLOCK
#if 0
double unused;
#endif
layout(binding = 0) uniform Block { double wide; };
#endif
)");
  scratch.Write("s/renumbered.frag", "#version 450\n#line 1\nfloat x = y;\nvoid main() {}\n");
  Expect("lines", Transcript({"check", "s"}));
}

TEST_F(SourcesTest, ACommandIsNotGivenUnstagedChanges) {
  Configure("sources: [{paths: [a.frag], command: [./glslang, -V, '{input}', -o, '{output}']}]");
  Commit();
  scratch.Write("a.frag", kEmpty);
  Run({"git", "add", "."});
  EXPECT_EQ(Spvfit({"check", "--staged", "--run-compilers"}).status, 0);
  scratch.Write("a.frag", absl::StrCat(kEmpty, "\n"));
  const ProcessResult result = Spvfit({"check", "--staged", "--run-compilers"});
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, HasSubstr("a.frag has changes that are not staged"));
}

}  // namespace
}  // namespace spvfit
