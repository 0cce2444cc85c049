#include "spvfit/spvfit.h"

#include <array>
#include <stdexcept>
#include <thread>

#include "gtest/gtest.h"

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

}  // namespace
}  // namespace spvfit::api
