#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/str_replace.h"
#include "gtest/gtest.h"
#include "tools/dev/testing/cli_fixture.h"
#include "tools/dev/testing/snapshot.h"
#include "tools/dev/testing/snippet.h"

namespace spvfit {
namespace {

class GroupsTest : public CliTest {
 protected:
  GroupsTest() {
    Shader("s/a.vert", "layout(location = 0) out vec4 colour;\nvoid main() { colour = vec4(1); }");
    Fragment("s/a.frag", "layout(location = 0) in vec4 v;");
    Fragment("s/wrong.frag", "layout(location = 3) in vec2 v;");
    Fragment("s/narrow.frag", "layout(location = 0) in vec2 v;");
    Compute("s/half.comp", "#extension GL_EXT_shader_explicit_arithmetic_types : require",
            "float16_t");
    Compute("s/double.comp", "", "double");
    Compute("s/plain.comp", "", "float");
    scratch.Write("old.yaml", "{name: old, extends: vulkan-1.1}");
    scratch.Write(
        "new.yaml",
        "{name: new, extends: vulkan-1.3, vulkan: {features: [shaderFloat16, shaderFloat64]}}");
  }

  void Shader(const std::string& path, std::string_view text) const {
    scratch.Write(path, absl::StrCat("#version 450\n", text, "\n"));
  }

  void Fragment(const std::string& path, std::string_view input) const {
    Shader(path,
           absl::StrCat(input, "\nlayout(location = 0) out vec4 o;\nvoid main() { o = v.xyxy; }"));
  }

  void Compute(const std::string& path, std::string_view extension, std::string_view type) const {
    Shader(path,
           absl::StrCat(extension,
                        "\nlayout(binding = 0) buffer B { float x; };\nvoid main() { x = float(",
                        type, "(x) * ", type, "(x)); }"));
  }

  std::string With(std::string_view config, const std::vector<std::string>& arguments) const {
    scratch.Write("spvfit.yaml", absl::StrCat("profiles: [old.yaml, new.yaml]\n", config, "\n"));
    return absl::StrCat("# ", config, "\n", Transcript(arguments));
  }
};

TEST_F(GroupsTest, JudgesALibraryOnWhatEachLinkReaches) {
  const auto module = [&](const std::string& path, std::string_view stage, std::string_view text) {
    scratch.Write(path, Snippet(absl::StrCat("; Version: 1.0\n; Stage: ", stage, R"(
      OpCapability Linkage
      OpMemoryModel Physical64 OpenCL)",
                                             text)));
  };
  for (const std::string name : {"single", "double", "tile", "absent"}) {
    module(name + ".spvasm", "Kernel",
           absl::StrCat(R"(
      OpDecorate %f LinkageAttributes ")",
                        name, R"(" Import
      %f = OpFunction %void None %void_fn
      OpFunctionEnd
      %x = OpFunctionCall %void %f)"));
  }
  const auto library = [&](int words) {
    std::string text = "\nOpCapability Float64";
    for (const auto& [name, code] : {std::pair("single", "%a = OpFNegate %f32 %f32_1"),
                                     {"double", "%b = OpFNegate %f64 %f64_1"},
                                     {"tile", "%c = OpLoad %aN_u32 %local"}}) {
      absl::StrAppend(&text, "\nOpDecorate %", name, " LinkageAttributes \"", name, "\" Export\n%",
                      name, " = OpFunction %void None %void_fn\n%in_", name, " = OpLabel\n", code,
                      "\nOpReturn\nOpFunctionEnd");
    }
    text += "\n%local = OpVariable %p_Workgroup_aN_u32 Workgroup";
    module("lib.spvasm", "none",
           absl::StrReplaceAll(text, {{"aN_", absl::StrCat("a", words, "_")}}));
  };
  library(5000);
  scratch.Write("old.yaml", "{name: old, extends: opencl-3.0}");
  scratch.Write("new.yaml",
                "{name: new, extends: opencl-3.0, opencl: {features: [__opencl_c_fp64]}}");
  scratch.Write("bad.spv", "");

  std::string out = With("", {"check", "--link", "single.spvasm,lib.spvasm"});
  out += With("", {"check", "--link", "absent.spvasm,lib.spvasm"});
  out += With("", {"check", "--link", "single.spvasm,bad.spv", "--format=concise"});
  const std::string both = "links: [[single.spvasm, lib.spvasm], [double.spvasm, lib.spvasm]]";
  out += With(both, {"check"}) + With(both, {"check", "single.spvasm"});
  out += With(both + "\nalternatives: {k: [double.spvasm, single.spvasm]}", {"check"});
  out += With(both + "\noptional: [{paths: [double.spvasm], when: [Float64]}]", {"check"});
  out += With("links: [[tile.spvasm, lib.spvasm]]\nlock_file: l", {"lock"});
  out += scratch.Read("l") + Transcript({"check", "--format=concise"});
  library(5001);
  out += Transcript({"check", "--format=concise"});
  ExpectSnapshot("testdata/cli/groups_links.txt", out);
}

TEST_F(GroupsTest, ShowsBothSidesInEveryFormat) {
  std::string out;
  for (const char* format : {"text", "concise", "json", "github", "junit", "sarif"})
    out += Transcript({"check", "--pipeline", "s/a.vert,s/wrong.frag", "--format", format});
  ExpectSnapshot("testdata/cli/groups_formats.txt", out);
}

TEST_F(GroupsTest, JudgesThePipelinesOfTheFilesThatAreNamed) {
  constexpr std::string_view kAll = "pipelines: [[s/a.vert, 's/*.frag']]";
  std::string out = With(kAll, {"check"});
  out += With(kAll, {"check", "./s/a.frag"});
  out += With(kAll, {"check", "s/plain.comp"});
  out +=
      With("pipelines: [['s/{name}.vert', 's/{name}.frag'], [s/a.vert, s/gone.frag]]", {"check"});
  out += With("pipelines: [[s/a.vert#other, s/a.frag#main]]", {"check"});
  out += With("pipelines: [s/a.vert, s/a.frag]", {"check"});
  out += With(
      "pipelines: [[s/a.vert, s/wrong.frag]]\nwaivers: [{subject: interface, paths: "
      "[s/wrong.frag], reason: known}]",
      {"check"});
  out += With("", {"check", "--pipeline", "s/a.vert,s/gone.frag"});
  scratch.Write("s/a.frag", "#version 450\nvoid main() { x; }\n");
  out += With("", {"check", "--pipeline", "s/a.vert,s/a.frag", "--format", "json"});
  ExpectSnapshot("testdata/cli/groups_pipelines.txt", out);
}

TEST_F(GroupsTest, FollowsALinkToTheProject) {
  const Scratch elsewhere;
  std::filesystem::create_directory_symlink(scratch.path(), elsewhere.path() / "link");
  scratch.Write("spvfit.yaml", "pipelines: [[s/a.vert, s/wrong.frag]]");
  EXPECT_EQ(Spvfit({"check", (elsewhere.path() / "link/s/wrong.frag").string()}).status, 1);
  EXPECT_EQ(Spvfit({"check", (elsewhere.path() / "link/s/a.frag").string()}).status, 0);
}

TEST_F(GroupsTest, ABinaryStandsInForItsSource) {
  scratch.Write("s/half.comp.spv",
                BytesOf(LoadText(Snippet("; Version: 1.0\nOpCapability Float64"))));
  ExpectSnapshot("testdata/cli/groups_binary.txt",
                 With("paths: [s]\nexclude: ['*.frag', '*.vert', s/double.comp]\nalternatives: "
                      "{blur: [s/half.comp, s/plain.comp]}",
                      {"check"}));
}

TEST_F(GroupsTest, LocksAndEnablesWhatAPipelineNeeds) {
  constexpr std::string_view kConfig = "pipelines: [[s/a.vert, s/a.frag]]\nlock_file: l";
  std::string out = With(kConfig, {"lock"});
  out += scratch.Read("l");
  Fragment("s/a.frag", "layout(location = 0) in vec2 v;");
  out += With(kConfig, {"check", "-p", "new.yaml", "--format", "concise"});
  out += With(kConfig, {"enable", "--api", "1.1"});
  out += With(kConfig, {"lock", "s/a.frag"});
  out += scratch.Read("l");
  ExpectSnapshot("testdata/cli/groups_lock.txt", out);
}

TEST_F(GroupsTest, GivesEachDeviceItsTiers) {
  scratch.Write("vague.yaml",
                "{name: vague, extends: vulkan-1.1, vulkan: {unknown: [shaderFloat16]}}");
  std::string out = With("optional: [{paths: [s/half.comp], when: [shaderFloat16]}]", {"check"});
  out += With("optional: [{paths: ['s/*.comp'], when: [Float16]}]",
              {"check", "-p", "vague.yaml", "--format", "concise"});
  out += With("optional: [{paths: [s/half.comp], when: [shaderFloat61]}]", {"check"});
  out += With("alternatives: {blur: [s/half.comp, s/plain.comp]}", {"check", "s/half.comp"});
  out += With("alternatives: {blur: [s/half.comp, s/double.comp]}", {"check"});
  out += With("alternatives: {blur: [s/half.comp, s/gone.comp]}", {"check", "--format", "concise"});
  out += With(
      "alternatives: {blur: [s/half.comp]}\noptional: [{paths: [s/half.comp], when: "
      "[shaderFloat16]}]",
      {"check"});
  out += With(
      "alternatives: {blur: [s/half.comp, s/double.comp]}\noptional: [{paths: ['s/*.comp'], when: "
      "[vulkan-1.3]}]",
      {"check", "--format", "junit"});
  // The first choice fits alone, but not in its pipeline.
  out += With(
      "alternatives: {sky: [s/narrow.frag, s/a.frag]}\npipelines: [[s/a.vert, 's/[an]*.frag']]",
      {"check"});
  ExpectSnapshot("testdata/cli/groups_tiers.txt", out);
}

TEST_F(GroupsTest, EnablesTheBaseAndThenEachTier) {
  constexpr std::string_view kConfig =
      "paths: [s/a.vert]\noptional: [{paths: [s/double.comp], when: [shaderFloat64], name: "
      "precise}]\nalternatives: {blur: [s/half.comp, s/plain.comp]}";
  std::string out;
  for (const char* format : {"text", "json", "profile", "c"})
    out += With(kConfig, {"enable", "--api", "1.1", "--format", format});
  Shader("s/ray.comp",
         "#extension GL_KHR_shader_subgroup_vote : require\nvoid main() { subgroupAny(true); }");
  out += With("paths: [s/a.vert]\noptional: [{paths: [s/ray.comp], when: [vulkan-1.1]}]",
              {"enable", "--api", "1.0"});
  ExpectSnapshot("testdata/cli/groups_enable.txt", out);
}

TEST_F(GroupsTest, ACommitAnswersForThePipelinesAndAlternativesThatItTouches) {
  scratch.Write("spvfit.yaml",
                "{profiles: [old.yaml], pipelines: [[s/a.vert, s/a.frag]], alternatives: {blur: "
                "[s/half.comp, s/plain.comp]}}");
  const ProcessResult result = RunProcess({"bash", "-c", R"(
    export HOME=$PWD GIT_CONFIG_NOSYSTEM=1
    git init -q 2>/dev/null; git add s *.yaml; git -c user.name=t -c user.email=t@example.com commit -qm start
    check() { "$0" check "$@" --format concise 2>&1; echo "exit $?"; git reset -q --hard; }
    echo >>s/a.vert; git add s; check --staged
    sed -i 's/= 0/= 1/' s/a.vert; git add s; check --staged
    sed -i 's/= 0/= 1/' s/a.vert; check --changed s/a.vert
    echo >>s/half.comp; git add s; check --staged
    git rm -q s/plain.comp; check --staged
  )",
                                           Program()},
                                          {scratch.path()});
  ExpectSnapshot("testdata/cli/groups_staged.txt", result.out + result.err);
}

}  // namespace

}  // namespace spvfit
