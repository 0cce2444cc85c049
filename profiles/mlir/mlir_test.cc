#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "gtest/gtest.h"
#include "profiles/builtin/builtin.h"
#include "profiles/load/load.h"
#include "profiles/mlir/parser.h"
#include "profiles/mlir/reader.h"
#include "profiles/mlir/writer.h"
#include "profiles/model/opencl_environment.h"
#include "profiles/yaml/writer.h"
#include "support/files/memory_file_system.h"

namespace spvfit {
namespace {

absl::StatusOr<Profile> Read(const std::string& text, const std::string& choice = "") {
  return LoadProfile("t.mlir" + choice, "", std::nullopt, MemoryFileSystem({{"t.mlir", text}}));
}

std::string FaultOf(const std::string& text, const std::string& choice = "") {
  return std::string(Read(text, choice).status().message());
}

std::string Env(std::string_view triple, std::string_view middle = "",
                std::string_view limits = "") {
  return absl::StrCat("#spirv.target_env<#spirv.vce<", triple, ">, ", middle,
                      "#spirv.resource_limits<", limits, ">>");
}

std::string EnvOf(int minor) { return Env(absl::StrCat("v1.", minor, ", [Shader], []")); }

std::string Repeated(std::string_view text, size_t count) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

TEST(Mlir, FillsInMlirsDefaults) {
  EXPECT_EQ(Read(Env("v1.3, [Int64Atomics, Bfloat16ConversionINTEL], [SPV_KHR_8bit_storage]",
                     "api=Metal, Apple:IntegratedGPU:0x10, ", "max_subgroup_size = 64"))
                .value(),
            ParseProfile(R"(
version: "1.3"
capabilities: [Int64, Int64Atomics, BFloat16ConversionINTEL]
extensions: [SPV_KHR_8bit_storage]
vendor_id: 0x106B
device_id: 16
device_type: integrated_gpu
limits:
  maxComputeSharedMemorySize: 16384
  maxComputeWorkGroupInvocations: 128
  maxComputeWorkGroupSize: [128, 128, 64]
  subgroupSize: 32
  maxSubgroupSize: 64)",
                         "t.yaml")
                .value());
}

TEST(Mlir, InfersVulkansFeaturesAndLeavesTheRestUnknown) {
  const Target target(
      Read(Env("v1.6, [Shader, Int64, GroupNonUniformBallot], []", "api=Vulkan, ")).value());
  EXPECT_EQ(target.api(), Api::kVulkan);
  EXPECT_EQ(target.Meets(vk::Feature::shaderInt64), Offer::kYes);
  EXPECT_EQ(target.Meets(vk::Feature::scalarBlockLayout), Offer::kUnknown);
  EXPECT_EQ(target.Offers(Capability::GroupNonUniformBallot), Offer::kYes);
  EXPECT_EQ(target.Offers(Capability::GroupNonUniformVote), Offer::kNo);
  EXPECT_EQ(target.Offers(Capability::Float64), Offer::kNo);
  EXPECT_EQ(target.Offers(Capability::VulkanMemoryModel), Offer::kUnknown);
  EXPECT_EQ(target.ValueOf(vk::Property::maxComputeWorkGroupInvocations), (PropertyValue{128}));
  EXPECT_EQ(target.ValueOf(vk::Property::maxPushConstantsSize), (PropertyValue{128, false}));
  for (uint8_t minor = 0; minor <= 6; ++minor) {
    const std::string triple = absl::StrCat("v1.", minor, ", [Shader], []");
    EXPECT_EQ(Target(Read(Env(triple, "api=Vulkan, ")).value()).version(), Version{minor});
  }
}

TEST(Mlir, InfersOpenClsOptionsAndLeavesTheRestUnknown) {
  const Target target(Read(Env("v1.2, [Kernel, Float64], []", "api=OpenCL, ",
                               "max_compute_workgroup_size = [8, 4 : i32, 2 : index]"))
                          .value());
  const OpenClProfile& device = target.profile().opencl.value();
  EXPECT_EQ(target.version(), k1_2);
  EXPECT_EQ(cl::Has(device, cl::kFp64), Offer::kYes);
  EXPECT_EQ(cl::Has(device, cl::kAtomicDevice), Offer::kUnknown);
  EXPECT_EQ(target.Offers(Capability::Int64), Offer::kNo);
  EXPECT_EQ(cl::ValueOf(device, cl::Limit::kWorkItemSizeY), (PropertyValue{4}));
  EXPECT_EQ(cl::ValueOf(device, cl::Limit::kLocalMemSize), (PropertyValue{16384}));
}

TEST(Mlir, ReadsCooperativeMatricesThroughAliases) {
  const Profile profile = Read(R"(
!half = f16
#size = 64 : i32
#vce = #spirv<vce<v1.6, [Shader, CooperativeMatrixKHR], [SPV_KHR_cooperative_matrix]>>
#same = #vce
#row = #spirv.coop_matrix_props_khr<m_size = 16, n_size = 8, k_size = 4, a_type = !half,
    b_type = bf16, c_type = i32, result_type = ui32, acc_sat = true, scope = <Workgroup>>
#env = #spirv.target_env<#same, #spirv.resource_limits<
    max_compute_workgroup_size = [#size, #size, 1], // a comment
    cooperative_matrix_properties_khr = [#row],
    cooperative_matrix_properties_nv = [#spirv.coop_matrix_props_nv<scope = #spirv.scope<Subgroup>,
        m_size = 8, n_size = 8, k_size = 8, a_type = si8, b_type = si8, c_type = f32,
        result_type = f32>]>>)")
                              .value();
  std::vector<std::string> rows;
  for (const CooperativeMatrix& row : profile.vulkan.value().cooperative_matrices.value())
    rows.push_back(ToYaml(row));
  EXPECT_EQ(rows, (std::vector<std::string>{
                      "{m: 8, n: 8, k: 8, a: sint8, b: sint8, c: float32, result: float32, scope: "
                      "subgroup}",
                      "{m: 16, n: 8, k: 4, a: float16, b: bfloat16, c: sint32, result: uint32, "
                      "scope: workgroup, saturating: true}"}));
  EXPECT_EQ(profile.limits.at(vk::Property::maxComputeWorkGroupSize_1), 64);
}

TEST(Mlir, ChoosesAmongSeveralByName) {
  const std::string text = absl::StrCat(
      "// ", EnvOf(6), "\n#old = ", EnvOf(0), "\nmodule attributes {note = \"\\\" ", EnvOf(6),
      "\", spirv.target_env = ", EnvOf(1), "} {\n  func.func private @f(%a: i32) -> i32\n",
      "  gpu.module @\"two words\" [", EnvOf(2), "] {}\n",
      "  module @user attributes {spirv.target_env = #old} {}\n",
      "  \"builtin.module\"() <{sym_name = \"generic\"}> ({}) {spirv.target_env = ", EnvOf(3),
      "} : () -> ()\n}\n// -----\n#old = ", EnvOf(4));
  const std::string advice =
      "; choose with t.mlir#NAME, where NAME is one of: old, line-3, two words, user, generic, "
      "old-2";
  EXPECT_EQ(FaultOf(text), "t.mlir holds 6 #spirv.target_envs" + advice);
  EXPECT_EQ(FaultOf(text, "#f"), "t.mlir holds no #spirv.target_env named 'f'" + advice);
  for (const auto& [name, version] :
       std::vector<std::pair<std::string, Version>>{{"old", k1_0},
                                                    {"line-3", k1_1},
                                                    {"two words", k1_2},
                                                    {"user", k1_0},
                                                    {"generic", k1_3},
                                                    {"old-2", k1_4}}) {
    const Profile profile = Read(text, "#" + name).value();
    EXPECT_EQ(std::pair(profile.name, profile.version.value()), std::pair(name, version));
  }
  EXPECT_EQ(Read(absl::StrCat("#a = ", EnvOf(2), "\n#b = ", EnvOf(2))).value(),
            Read(EnvOf(2)).value());
}

TEST(Mlir, NamesTheLineAndCauseOfAFault) {
  const auto limits = [](std::string_view text) { return Env("v1.0, [], []", "", text); };
  for (const auto& [text, fault] : std::vector<std::pair<std::string, std::string>>{
           {"module {}", " holds no #spirv.target_env"},
           {"ML\xEFR\x0D", " is MLIR's bytecode; turn it into text with mlir-opt"},
           {Env("v1.7, [], []"), ":1: expected a version from v1.0 to v1.6, but found 'v1.7'"},
           {Env("v1.0,\n[Shadr], []"), ":2: unknown capability 'Shadr'; did you mean Shader?"},
           {Env("v1.0, [Shader,], []"), ":1: expected the capability, but found ']'"},
           {Env("v1.0, [], []", "\n\nAMD:GPU, "),
            ":3: unknown device type 'GPU'; did you mean CPU?"},
           {limits("subgroup_size = 1, subgroup_size = 1"), ":1: subgroup_size is given twice"},
           {limits("subgroup_size = 2147483648"),
            ":1: expected a number from 0 to 2147483647 for subgroup_size, but found '2147483648'"},
           {limits("max_compute_workgroup_size = [1, 1]"),
            ":1: max_compute_workgroup_size must be a list of 3 numbers"},
           {limits("max_compute_workgroup_size = [256 : ui8, 1, 1]"),
            ":1: expected an integer type that holds 256, but found 'ui8'"},
           {limits(
                "cooperative_matrix_properties_khr = [#spirv.coop_matrix_props_khr<m_size = 1>]"),
            ":1: the parameter n_size is missing"},
           {limits(">, subgroup_size = 4"), ":1: expected '>', but found ','"},
           {EnvOf(0) + ">", ":1: expected the end of the attribute, but found '>'"},
           {"{a = " + EnvOf(0) + ">}", ":1: expected the end of the attribute, but found '>'"},
           {"#spirv.target_env<\n", ":2: expected #spirv.vce, but found the end of the file"},
           {"#a = #a\n#spirv.target_env<#a", ":1: expected #spirv.vce, but found '#a'"},
           {"module attributes {spirv.target_env = #x} {}",
            ":1: the alias '#x' is not defined before this"},
           {"\n\"a\n" + EnvOf(0), ":2: the string has no closing quote"}})
    EXPECT_EQ(FaultOf(text), "t.mlir" + fault) << text;
}

TEST(Mlir, RefusesWhatIsPastALimit) {
  const auto nested = [](size_t depth) { return Repeated("{", depth) + EnvOf(0) + "}"; };
  EXPECT_EQ(FaultOf(nested(kMaxMlirDepth)), "");
  EXPECT_EQ(FaultOf(nested(kMaxMlirDepth + 1)),
            "t.mlir:1: brackets nest deeper than the limit of 1024");
  EXPECT_EQ(FaultOf(Repeated(EnvOf(0), kMaxMlirTargets)), "");
  EXPECT_EQ(FaultOf(Repeated(EnvOf(0), kMaxMlirTargets + 1)),
            "t.mlir:1: the file is over the limit of 10000 targets");

  constexpr size_t kUses = 64;
  const auto aliased = [](size_t bytes) {
    const std::string start = "#spirv.vce<v1.0, [], []//";
    return absl::StrCat("#v = ", start, std::string(bytes - start.size() - 2, 'x'), "\n>",
                        Repeated("#spirv.target_env<#v, #spirv.resource_limits<>>", kUses));
  };
  EXPECT_EQ(FaultOf(aliased(mlir::kMaxAliasedBytes / kUses)), "");
  EXPECT_EQ(FaultOf(aliased(mlir::kMaxAliasedBytes / kUses + 1)),
            "t.mlir:2: aliases expand to over the limit of 67108864 bytes");
}

TEST(Mlir, IsToldFromYamlByItsContentAndCanBeExtended) {
  const MemoryFileSystem files({{"env.txt", EnvOf(4)},
                                {"quoting.yaml", EnvOf(4) + "\nextends: baseline"},
                                {"child.yaml", "extends: env.txt\ncapabilities: [Int8]"}});
  const auto version = [&](const std::string& file) {
    return LoadProfile(file, "", std::nullopt, files).value().version;
  };
  EXPECT_EQ(Read("#x = #other.target<() -> i32, " + EnvOf(5) + ">").value().version, k1_5);
  EXPECT_EQ(version("env.txt"), k1_4);
  EXPECT_EQ(version("child.yaml"), k1_4);
  EXPECT_EQ(version("quoting.yaml"), k1_0);
}

TEST(Mlir, EveryBuiltinsExportReadsBackToTheSameExport) {
  for (const BuiltinProfile& builtin : BuiltinProfiles()) {
    const std::string text = MlirTargetEnv(Target(*LoadProfile(std::string(builtin.name))))->text;
    const Profile again = Read(text).value();
    EXPECT_EQ(MlirTargetEnv(Target(again))->text, text) << builtin.name;
    EXPECT_EQ(ParseProfile(ToYaml(again), "t.yaml").value(), again) << builtin.name;
  }
}

TEST(Mlir, ExportsNoLimitThatIsNotKnown) {
  EXPECT_TRUE(MlirTargetEnv(Target(*LoadProfile("level-zero")))->text.ends_with("limits<>>\n"));
  EXPECT_TRUE(MlirTargetEnv(Target(*LoadProfile("vulkan-1.3")))->text.ends_with("64 : i32]>>\n"));
}

TEST(Mlir, ExportsACapabilityInMlirsSpelling) {
  EXPECT_EQ(MlirVce("a", k1_0, {Capability::BFloat16ConversionINTEL}, {}).text,
            "// a\n#spirv.vce<v1.0, [Bfloat16ConversionINTEL], []>\n");
}

}  // namespace
}  // namespace spvfit
