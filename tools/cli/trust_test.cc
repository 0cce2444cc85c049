// That a run says no more than is true, passes nothing unchecked, and destroys nothing.

#include <filesystem>
#include <map>
#include <thread>

#include "absl/strings/match.h"
#include "absl/strings/str_replace.h"
#include "tools/dev/testing/cli_fixture.h"
#include "tools/dev/testing/snapshot.h"
#include "tools/dev/testing/snippet.h"

namespace spvfit {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kDoubles = "OpCapability Float64\n%x = OpFAdd %f64 %f64_1 %f64_1\n";

class TrustTest : public CliTest {
 protected:
  // Compiles a file of testdata/advice to out.spv.
  void Compile(const std::string& name, std::vector<std::string> options = {}) const {
    scratch.Write(name, Contents("testdata/advice/" + name));
    options.insert(options.begin(),
                   {fs::absolute("external/spvfit_deps/bin/glslang"), "-V", name, "-o", "out.spv"});
    const ProcessResult compiled = RunProcess(options, {scratch.path()});
    ASSERT_EQ(compiled.status, 0) << compiled.out;
  }

  void Run(const std::vector<std::string>& arguments) { transcript_ += Transcript(arguments); }
  void Show(const std::string& file) {
    absl::StrAppend(&transcript_, "$ cat ", file, "\n", scratch.Read(file), "\n");
  }
  void Configure(const std::string& yaml) {
    scratch.Write("spvfit.yaml", yaml);
    Show("spvfit.yaml");
  }
  void Expect(std::string_view name) const {
    ExpectSnapshot(absl::StrCat("testdata/cli/trust/", name, ".txt"), transcript_);
  }

 private:
  std::string transcript_;
};

TEST_F(TrustTest, CommandsAgreeOnWhetherAModuleIsValid) {
  const std::string module = "testdata/advice/scalar_layout_behind_pointer.spvasm";
  const auto statuses = [&] {
    return std::vector{Spvfit({"check", module}).status,
                       Spvfit({"lock", module, "--lock-file=l"}).status,
                       Spvfit({"check", module, "--lock-file=l"}).status,
                       Spvfit({"fix", module, "--dry-run"}).status};
  };
  scratch.Write("spvfit.yaml", "profiles: [lavapipe]");
  EXPECT_EQ(statuses(), (std::vector{0, 0, 0, 0}));
  fs::remove(scratch.path() / "spvfit.yaml");
  EXPECT_EQ(statuses(), (std::vector{1, 1, 1, 1}));
}

TEST_F(TrustTest, TheLockAndWhyKnowJointNeeds) {
  Compile("matrix_of_size_n.comp", {"--target-env", "vulkan1.3", "-DN=16"});
  Run({"lock", "out.spv", "--lock-file=l"});
  Show("l");
  Compile("matrix_of_size_n.comp", {"--target-env", "vulkan1.3", "-DN=64"});
  Run({"check", "out.spv", "--lock-file=l", "--format=concise"});
  Compile("mesh_outputs_n.mesh", {"--target-env", "vulkan1.2", "-DN=16"});
  Run({"needs", "out.spv", "--why=maxMeshOutputMemorySize"});
  Expect("joint_needs");
}

TEST_F(TrustTest, AFirstFormatEntryPassesWhileOthersAreRewritten) {
  Compile("matrix_of_size_n.comp", {"--target-env", "vulkan1.3", "-DN=16"});
  ASSERT_EQ(Spvfit({"lock", "out.spv", "--lock-file=l"}).status, 0);
  const std::string written = scratch.Read("l");
  scratch.Write("l", absl::StrReplaceAll(written.substr(0, written.find("    combinations:")),
                                         {{"format: 2", "format: 1"}}));
  scratch.Write("other.spvasm", Snippet(""));
  Run({"lock", "other.spvasm", "--lock-file=l"});
  Show("l");
  Run({"check", "out.spv", "other.spvasm", "--lock-file=l", "--format=concise"});
  Expect("first_format");
}

TEST_F(TrustTest, ALimitMayRiseToWhatEveryDeviceOffers) {
  const auto status_with = [&](int textures, const char* command) {
    scratch.Write("a.spvasm", Snippet(absl::StrReplaceAll(R"(
      OpDecorate %all DescriptorSet 0
      OpDecorate %all Binding 0
      %image = OpTypeImage %f32 2D 0 0 0 1 Unknown
      %texture = OpTypeSampledImage %image
      %array = OpTypeArray %texture %u32_COUNT
      %pointer = OpTypePointer UniformConstant %array
      %all = OpVariable %pointer UniformConstant
      %copy = OpCopyObject %pointer %all)",
                                                          {{"COUNT", absl::StrCat(textures)}})));
    return Spvfit({command, "a.spvasm", "--lock-file=l"}).status;
  };
  ASSERT_EQ(status_with(1, "lock"), 0);
  EXPECT_FALSE(absl::StrContains(scratch.Read("l"), "limits"));
  EXPECT_EQ(status_with(16, "check"), 0);
  EXPECT_EQ(status_with(17, "check"), 1);
}

TEST_F(TrustTest, AdviceIsTrue) {
  Compile("needs_vendor_extension.comp");
  Run({"check", "out.spv", "-p", "adreno-740"});
  Run({"check", "testdata/advice/unused_float64.h", "-p", "adreno-740"});
  scratch.Write("unused.spvasm", Snippet("OpCapability Float64"));
  Run({"check", "unused.spvasm", "-p", "adreno-740", "-p", "vulkan-1.0", "-p", "lavapipe"});
  Compile("debug_build.frag", {"-g", "--target-env", "vulkan1.1"});
  Run({"check", "out.spv", "-p", "android-2021"});
  Compile("copy_logical.vert", {"--target-env", "vulkan1.2"});
  Run({"check", "out.spv", "-p", "android-2022"});
  Compile("local_size_line.comp", {"-g"});
  Run({"check", "out.spv", "-p", "android-2022"});
  Expect("advice");
}

TEST_F(TrustTest, FixChangesTheVersionOrWritesNothing) {
  Compile("copy_logical.vert", {"--target-env", "vulkan1.2"});
  Run({"fix", "out.spv", "--to-version", "1.3", "-o", "lower.spv"});
  Run({"check", "lower.spv", "-p", "android-2022"});
  Run({"fix", "lower.spv", "--to-version", "1.3", "--in-place"});
  Run({"fix", "testdata/advice/mlir_add.spv", "--to-version", "needed", "-o", "add.spv"});
  Run({"check", "add.spv"});
  Compile("needs_vendor_extension.comp");
  Run({"fix", "out.spv", "--to-version", "1.4", "--in-place"});
  Run({"check", "out.spv", "-p", "adreno-740"});
  scratch.Write(
      "vote.spvasm",
      Snippet("OpCapability GroupNonUniform\n%x = OpGroupNonUniformElect %bool %Subgroup"));
  Run({"fix", "vote.spvasm", "--to-version", "1.0", "-o", "refused.spvasm"});
  EXPECT_FALSE(fs::exists(scratch.path() / "refused.spvasm"));
  Run({"fix", "vote.spvasm", "--to-version", "1.7", "--dry-run"});
  Expect("to_version");
}

TEST_F(TrustTest, FixDoesWhatAProfileNeedsAndSaysWhatRemains) {
  const std::string fitting = Snippet("; Version: 1.0\nOpCapability ImageQuery");
  scratch.Write("in/fits.spvasm", fitting);
  scratch.Write("in/new.spvasm", Snippet("; Version: 1.5\nOpCapability Float64"));
  scratch.Write("in/doubles.spvasm", Snippet(absl::StrCat("; Version: 1.5\n", kDoubles)));
  scratch.Write("in/vote.spvasm", Snippet("; Version: 1.6\nOpCapability GroupNonUniform\n%x = "
                                          "OpGroupNonUniformElect %bool %Subgroup"));
  const std::string promised = Spvfit({"check", "in", "-p", "android-2022", "--format=json"}).out;
  EXPECT_EQ(promised.find("fixable_for"), promised.rfind("fixable_for"));
  EXPECT_LT(promised.find("in/new.spvasm"), promised.find("fixable_for"));
  EXPECT_LT(promised.find("fixable_for"), promised.find("in/vote.spvasm"));
  Run({"fix", "in", "-p", "android-2022", "-o", "out"});
  Run({"check", "out", "-p", "android-2022", "--format=concise"});
  EXPECT_EQ(scratch.Read("out/fits.spvasm"), fitting);
  Run({"fix", "in/new.spvasm", "-p", "android-2022", "--dry-run"});
  Run({"fix", "in/fits.spvasm", "-p", "android-2022", "--in-place"});
  // The configuration's profiles only name the API.
  Configure("profiles: [android-2022]");
  Run({"fix", "in", "--dry-run"});
  Expect("fix_profile");
}

TEST_F(TrustTest, AWaiverCoversOneEntryPointAndOneCause) {
  std::string two = R"(; Stage: none
    OpEntryPoint Fragment %a "debug_view"
    OpEntryPoint Fragment %b "shipping"
    OpExecutionMode %a OriginUpperLeft
    OpExecutionMode %b OriginUpperLeft
    OpDecorate %s_u32 Block
    OpMemberDecorate %s_u32 0 Offset 0
    OpDecorate %v DescriptorSet 0
    OpDecorate %v Binding 0
    %function = OpTypeFunction %void
    %v = OpVariable %p_StorageBuffer_s_u32 StorageBuffer
  )";
  for (const char* name : {"a", "b"}) {
    two += absl::StrReplaceAll(R"(%NAME = OpFunction %void None %function
      %NAME_label = OpLabel
      %NAME_member = OpAccessChain %p_StorageBuffer_u32 %v %u32_0
      OpStore %NAME_member %u32_0
      OpReturn
      OpFunctionEnd
    )",
                               {{"NAME", name}});
  }
  scratch.Write("two.spvasm", Snippet(two));
  Configure(
      "waivers: [{subject: fragmentStoresAndAtomics, entry_point: debug_view, reason: a tool}]\n");
  Run({"check", "two.spvasm", "-p", "vulkan-1.1", "--verbose"});

  scratch.Write(
      "both.spvasm",
      Snippet(absl::StrCat(kDoubles, "OpCapability Int64\n%y = OpIAdd %u64 %u64_1 %u64_1")));
  scratch.Write("vague.yaml", "{extends: vulkan-1.1, vulkan: {unknown: [shaderInt64]}}");
  Configure("waivers: [{subject: shaderFloat64, reason: desktop only}]\n");
  Run({"check", "both.spvasm", "-p", "vague.yaml", "--format=concise"});
  Run({"check", "both.spvasm", "-p", "vague.yaml", "--format=concise", "--isolated"});
  Expect("waivers");
}

TEST_F(TrustTest, NoPolicyHidesThatCheckingStopped) {
  scratch.Write("junk.spv", "junk");
  scratch.Write("invalid.spvasm", Snippet("%x = OpIAdd %f32 %u32_1 %u32_1"));
  scratch.Write("lower_left.spvasm",
                Snippet("; Stage: Fragment\nOpExecutionMode %main OriginLowerLeft"));
  scratch.Write("kernel.spvasm", Snippet("; Stage: Kernel"));
  Run({"check", "junk.spv", "invalid.spvasm", "kernel.spvasm", "-p", "vulkan-1.1",
       "--select=limit-exceeded", "--format=concise"});
  Run({"check", "junk.spv", "--ignore=malformed-module,not-fully-checked", "--format=concise"});
  Configure(
      "waivers: [{subject: module, reason: a}, {rule: invalid-for-vulkan, reason: b}, {rule: "
      "invalid-module, reason: c}]\n");
  Run({"check", "junk.spv", "lower_left.spvasm", "-p", "vulkan-1.1", "--format=concise"});
  Expect("stopped");
}

TEST_F(TrustTest, AConstantOrPatternThatMatchesNothingIsAnErrorWhereTheRunCoversIt) {
  scratch.Write("a/tile.spvasm", Contents("testdata/examples/tile.spvasm"));
  scratch.Write("b/plain.spvasm", Snippet(""));
  Configure(
      "paths: [a, b]\nspec: {TILES: 128}\nvariants: [{paths: [a/tlie*, a/tile*], spec: {TILE: "
      "8}}]\n");
  for (const std::vector<std::string>& paths :
       std::vector<std::vector<std::string>>{{}, {"a", "./b/"}, {"a"}, {"b"}}) {
    std::vector<std::string> arguments = {"check", "-p", "android-2022", "--format=concise"};
    arguments.insert(arguments.end(), paths.begin(), paths.end());
    Run(arguments);
  }
  Run({"lock", "--lock-file=l"});
  Expect("unmatched");
}

TEST_F(TrustTest, LockRecordsNothingThatItCouldNotValidate) {
  scratch.Write("newer.spv", BytesOf(LoadText(Snippet(""))) + std::string("\xF0\xFF\x01\x00", 4));
  Run({"lock", "newer.spv", "--lock-file=l"});
  EXPECT_FALSE(fs::exists(scratch.path() / "l"));
  Run({"lock", "newer.spv", "--lock-file=l", "--allow-unknown"});
  Expect("lock_unknown");
}

TEST_F(TrustTest, NoOutputReplacesAnInputASettingOrAnotherOutput) {
  const std::map<std::string, std::string> files = {{"in/a.spvasm", Snippet("OpCapability Int64")},
                                                    {"in/b.spvasm", Snippet("")},
                                                    {"base.yaml", "extends: vulkan-1.1"},
                                                    {"p.yaml", "extends: base.yaml"},
                                                    {"spvfit.yaml", "profiles: [p.yaml]"}};
  for (const auto& [name, text] : files) scratch.Write(name, text);
  fs::create_directory_symlink("in", scratch.path() / "link");
  for (const char* file : {"in/a.spvasm", "link/../in/./b.spvasm", "base.yaml", "./spvfit.yaml"})
    Run({"check", "in", "-o", absl::StrCat("json=", file)});
  Run({"check", "in", "-o", "json=in/new", "-o", "sarif=link/new"});
  Run({"fix", "in/a.spvasm", "-o", "link/a.spvasm"});
  Run({"fix", "in", "-o", "link"});
  Run({"fix", "in/a.spvasm", "-o", "p.yaml"});
  Run({"fix", "in", "-o", "-"});
  fs::permissions(scratch.path() / "in/a.spvasm", fs::perms::owner_read);
  Run({"fix", "in", "--in-place"});
  Expect("outputs");
  for (const auto& [name, text] : files) EXPECT_EQ(scratch.Read(name), text);

  fs::create_directory(scratch.path() / "-");
  EXPECT_EQ(Spvfit({"fix", "in/a.spvasm", "-o", "-"}).out, Snippet(""));
}

TEST_F(TrustTest, LockRunsAtOnceLoseNoEntryAndKeepALink) {
  fs::create_symlink("real.lock", scratch.path() / "l");
  std::vector<std::jthread> runs;
  for (int i = 0; i < 8; ++i) {
    const std::string module = scratch.Write(absl::StrCat("in/", i, ".spvasm"), Snippet(""));
    runs.emplace_back(
        [this, module] { EXPECT_EQ(Spvfit({"lock", module, "--lock-file=l"}).status, 0); });
  }
  runs.clear();
  EXPECT_EQ(Spvfit({"check", "in", "--lock-file=real.lock", "--format=concise"}).out, "");
  EXPECT_TRUE(fs::is_symlink(scratch.path() / "l"));
}

TEST_F(TrustTest, TheCacheIsOnByDefaultAndChangesNoAnswer) {
  const std::string check =
      absl::StrCat("'", Program(), "' check testdata/targets -p baseline --format=json ");
  const auto run = [&](const std::string& command) {
    const ProcessResult result =
        RunProcess({"sh", "-c", "(" + command + ") 2>&1 | cat"}, {scratch.path()});
    return result.out;
  };
  const std::string expected = run(check + "--no-cache --cache-dir=unused");
  EXPECT_FALSE(fs::exists(scratch.path() / "unused"));
  EXPECT_EQ(run(check + "--cache-dir=/dev/null/cache"), expected);
  EXPECT_EQ(run("ulimit -f 1; " + check + "--cache-dir=full"), expected);
  EXPECT_EQ(run(check + "--cache-dir=odd >/dev/null; mkfifo odd/results.sqlite-journal; " + check +
                "--cache-dir=odd"),
            expected);
  EXPECT_EQ(run("XDG_CACHE_HOME=$PWD/home " + check), expected);
  EXPECT_TRUE(fs::exists(scratch.path() / "home/spvfit/results.sqlite"));
}

}  // namespace

}  // namespace spvfit
