#include "spvfit/spvfit.h"

#include <array>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "gtest/gtest.h"
#include "tools/dev/testing/snapshot.h"

namespace spvfit::api {
namespace {

constexpr std::string_view kShader = R"(; Version: 1.0
OpCapability Shader
OpMemoryModel Logical GLSL450
OpEntryPoint GLCompute %main "main"
OpDecorate %width SpecId 0
OpDecorate %size BuiltIn WorkgroupSize
%void = OpTypeVoid
%function = OpTypeFunction %void
%uint = OpTypeInt 32 0
%uvec3 = OpTypeVector %uint 3
%one = OpConstant %uint 1
%width = OpSpecConstant %uint 64
%size = OpSpecConstantComposite %uvec3 %one %one %width
%main = OpFunction %void None %function
%entry = OpLabel
OpReturn
OpFunctionEnd
)";
constexpr std::string_view kTooDeep = "does not fit: limit-exceeded maxComputeWorkGroupSize[2]";

// The verdict and the errors.
std::string Judge(const Profile& profile, std::string_view module,
                  const std::vector<std::string>& specs = {}) {
  const Report report = profile.Check(module.data(), module.size(), specs);
  std::string text =
      std::array{"fits", "unknown", "does not fit"}[static_cast<int>(report.verdict)];
  for (const Finding& finding : report.findings) {
    if (finding.severity == Severity::kError) text += ": " + finding.rule + " " + finding.subject;
  }
  return text;
}

TEST(Library, JudgesAgainstBuiltinAndYamlProfiles) {
  EXPECT_EQ(Judge(Profile::Load("vulkan-1.1"), kShader), "fits");
  EXPECT_EQ(Judge(Profile::Load("vulkan-1.1"), kShader, {"0=64,65"}), kTooDeep);
  const Profile deep = Profile::FromYaml(
      "extends: vulkan-1.1\nlimits: {max_compute_workgroup_size: [128, 128, 65]}");
  EXPECT_EQ(Judge(deep, kShader, {"0=65"}), "fits");
}

TEST(Library, AMalformedModuleDoesNotFit) {
  const std::array<uint32_t, 2> truncated = {0x07230203, 0x00010000};
  const Profile profile = Profile::Load("vulkan-1.1");
  for (const Report& report :
       {profile.Check(truncated.data(), sizeof truncated), profile.Check(nullptr, 0)}) {
    EXPECT_EQ(report.verdict, Verdict::kDoesNotFit);
    ASSERT_EQ(report.findings.size(), 1U);
    EXPECT_EQ(report.findings[0].rule, "malformed-module");
  }
}

TEST(Library, ThrowsOnTheCallersMistakes) {
  EXPECT_THROW(Profile::Load("no-such-profile"), std::invalid_argument);
  EXPECT_THROW(Profile::FromYaml("verison: 1.3"), std::invalid_argument);
  for (const char* spec : {"0", "0=wide", "7=1"})
    EXPECT_THROW(Judge(Profile::Load("vulkan-1.1"), kShader, {spec}), std::invalid_argument);
}

TEST(Library, ServesSeveralThreadsAtOnce) {
  const Profile shared = Profile::Load("android-2022");
  std::array<std::jthread, 8> threads;
  for (std::jthread& thread : threads) {
    thread = std::jthread([&] {
      for (int round = 0; round < 50; ++round) {
        EXPECT_EQ(Judge(shared, kShader, {"0=65"}), kTooDeep);
        EXPECT_EQ(Judge(Profile::FromYaml("extends: vulkan-1.1"), kShader), "fits");
      }
    });
  }
}

TEST(Library, GivesAmountsNotesAndHelp) {
  const Report report = Profile::Load("vulkan-1.1").Check(kShader.data(), kShader.size(), {"0=65"});
  ASSERT_EQ(report.findings.size(), 1U);
  EXPECT_EQ(report.findings[0].needed, 65);
  EXPECT_EQ(report.findings[0].allowed, 64);
  EXPECT_EQ(report.findings[0].notes, std::vector<std::string>{"constant 0 = 65"});
  const std::string newer = absl::StrReplaceAll(kShader, {{"1.0", "1.5"}});
  EXPECT_NE(Profile::Load("vulkan-1.1").Check(newer.data(), newer.size()).findings.at(0).help, "");
}

class CInterface : public testing::Test {
 protected:
  using Call = decltype(&spvfit_check);

  std::string Add(const char* name, const char* value) const {
    const char* error = spvfit_options_add(options.get(), name, value);
    return error != nullptr ? error : "";
  }

  // All of a result but its findings, which the JSON has too.
  std::string Run(Call call, const std::vector<spvfit_module>& modules) const {
    const spvfit_result* result = call(options.get(), modules.data(), modules.size());
    std::string text = absl::StrCat("status ", result->status, ", verdict ", result->verdict, ": ",
                                    result->error, "\n", result->json);
    for (const spvfit_module* const* it = result->modules; *it != nullptr; ++it)
      absl::StrAppend(&text, (*it)->name, ":\n",
                      std::string_view(static_cast<const char*>((*it)->bytes), (*it)->size));
    spvfit_result_free(result);
    return text;
  }

  static spvfit_module Named(const char* name, std::string_view bytes) {
    return {name, bytes.data(), bytes.size()};
  }

  const std::unique_ptr<spvfit_options, decltype(&spvfit_options_free)> options = {
      spvfit_options_new(nullptr), spvfit_options_free};
};

TEST_F(CInterface, RunsEachCommand) {
  const std::string newer = absl::StrReplaceAll(kShader, {{"1.0", "1.5"}});
  const std::vector modules = {Named("a.spvasm", newer)};
  std::string out = Run(spvfit_check, modules);
  EXPECT_EQ(Add("profile", "vulkan-1.1") + Add("fleet", "ios") + Add("min", "100"), "");
  for (const Call call : {spvfit_check, spvfit_needs, spvfit_fix, spvfit_reach})
    out += Run(call, modules);
  ExpectSnapshot("testdata/cli/c_interface.txt", out);
}

TEST_F(CInterface, CompilesSourcesAndJudgesPipelines) {
  constexpr std::string_view kInclude = "layout(location = 1) in float x;\n";
  EXPECT_EQ(spvfit_options_add_file(options.get(), "in.glsl", kInclude.data(), kInclude.size()),
            nullptr);
  EXPECT_EQ(Add("pipeline", "a.vert,a.frag") + Add("profile", "vulkan-1.1"), "");
  const std::array modules = {
      Named("a.vert", "#version 450\nvoid main() {}"),
      Named("a.frag", "#version 450\n#include \"in.glsl\"\nvoid main() { if (x > 0) discard; }")};
  const spvfit_result* result = spvfit_check(options.get(), modules.data(), modules.size());
  EXPECT_EQ(result->verdict, SPVFIT_DOES_NOT_FIT) << result->error;
  const spvfit_finding* first = result->findings[0];
  EXPECT_EQ(first == nullptr ? ""
                             : absl::StrCat(first->subject, " ", first->module, " ", first->file,
                                            ":", first->line),
            "interface a.frag in.glsl:1");
  spvfit_result_free(result);
}

TEST_F(CInterface, NamesTheCallersMistakes) {
  EXPECT_EQ(Add("profil", "x"), "unknown option 'profil'; did you mean profile?");
  EXPECT_EQ(Add(nullptr, nullptr), "unknown option ''");
  EXPECT_EQ(Add("spec", nullptr), "spec needs a value");
  EXPECT_EQ(Add("advice", "no"), "advice is a flag, so its value must be null");
  EXPECT_EQ(Add("subgroup-size", "128") + Add("jobs", "1"), "");
  EXPECT_EQ(Add("subgroup-size", "256"), "subgroup-size 256: expected a power of two, up to 128");
  EXPECT_EQ(Add("jobs", "0"), "jobs 0: expected a number from 1");
  EXPECT_STREQ(spvfit_options_add(nullptr, "advice", nullptr), "the options are null");
  EXPECT_EQ(Run(spvfit_check, {}), "status 2, verdict 1: there is no module\n");
  EXPECT_EQ(Run(spvfit_fix, {{"a", nullptr, 4}}),
            "status 2, verdict 1: a has a size but no bytes\n");
  EXPECT_EQ(Run(spvfit_needs, {Named("-", kShader)}),
            "status 2, verdict 1: every module and file needs a name, other than -\n");
  EXPECT_EQ(Run(spvfit_reach, {Named("a", kShader), Named("./a", "")}),
            "status 2, verdict 1: two modules are named ./a\n");
}

}  // namespace
}  // namespace spvfit::api
