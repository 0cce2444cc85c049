#include "absl/strings/str_cat.h"
#include "gtest/gtest.h"
#include "profiles/compare/diff.h"
#include "profiles/compare/intersect.h"
#include "profiles/load/load.h"
#include "profiles/model/opencl_environment.h"
#include "profiles/yaml/writer.h"
#include "tools/dev/testing/scratch.h"

namespace spvfit {
namespace {

using enum cl::Limit;

Profile Parsed(std::string_view yaml) {
  auto profile = ParseProfile(yaml, "p.yaml");
  EXPECT_EQ(profile.status().message(), "");
  return profile.ok() ? *profile : Profile();
}

constexpr std::string_view kEveryKey = R"(name: p
limits:
  CL_DEVICE_MAX_WORK_ITEM_SIZES: [1, 2, 3]
  CL_DEVICE_LOCAL_MEM_SIZE: 4
  CL_DEVICE_SUB_GROUP_SIZES_INTEL: [8, 16]
opencl:
  api_version: "3.0"
  address_bits: 32
  profile: embedded
  il_versions: ["1.0", "1.1"]
  extensions: [cl_khr_fp16, cl_khr_icd]
  features: [__opencl_c_images]
  unknown: [CL_DEVICE_MAX_CONSTANT_ARGS, __opencl_c_fp64]
)";

TEST(OpenClProfile, ReadsAndWritesEveryKey) {
  const OpenClProfile expected = {
      .api = cl::Api::k3_0,
      .address_bits = 32,
      .embedded = true,
      .il_versions = {k1_0, k1_1},
      .options = {"cl_khr_fp16", "cl_khr_icd", "__opencl_c_images"},
      .unknown = {"CL_DEVICE_MAX_CONSTANT_ARGS", "__opencl_c_fp64"},
      .limits = {{kWorkItemSizeX, 1}, {kWorkItemSizeY, 2}, {kWorkItemSizeZ, 3}, {kLocalMemSize, 4}},
      .sub_group_sizes = {{8, 16}}};
  EXPECT_EQ(Parsed(kEveryKey), (Profile{.name = "p", .opencl = expected}));
  EXPECT_EQ(ToYaml(Parsed(kEveryKey)), kEveryKey);
}

TEST(OpenClProfile, ExtendsAddsAndRemoves) {
  const Scratch scratch;
  scratch.Write("parent.yaml", kEveryKey);
  scratch.Write("child.yaml",
                "{extends: parent.yaml, remove: [CL_KHR_FP16, SPIR-V_1.1, "
                "CL_DEVICE_LOCAL_MEM_SIZE], limits: {clDeviceMaxConstantArgs: 9},"
                " opencl: {features: __opencl_c_fp64, unknown: [address_bits, "
                "CL_DEVICE_MAX_WORK_ITEM_SIZES]}}");
  const OpenClProfile expected = {.api = cl::Api::k3_0,
                                  .embedded = true,
                                  .il_versions = {k1_0},
                                  .options = {"cl_khr_icd", "__opencl_c_fp64", "__opencl_c_images"},
                                  .unknown = {"address_bits", "CL_DEVICE_MAX_WORK_ITEM_SIZES"},
                                  .limits = {{kConstantArgs, 9}},
                                  .sub_group_sizes = {{8, 16}}};
  EXPECT_EQ(LoadProfile("child.yaml", scratch.path())->opencl, expected);
}

TEST(OpenClProfile, FaultsNameTheirCause) {
  const std::vector<std::pair<std::string_view, std::string_view>> cases = {
      {"opencl: {profile: full}", "the mapping of 'opencl' lacks the key 'api_version'"},
      {"opencl: {api_version: 3.0, extensions: cl_khr_fp166}",
       "unknown OpenCL extension 'cl_khr_fp166'; did you mean cl_khr_fp16?"},
      {"opencl: {api_version: 3.0, il_versions: [2.0]}",
       "unknown SPIR-V version '2.0'; expected 1.0 to 1.6"},
      {"opencl: {api_version: level-zero, address_bits: 32}",
       "address_bits must be 64 for Level Zero"},
      {"{extends: opencl-3.0, limits: {CL_DEVICE_LOCAL_MEM_SIZ: 1}}",
       "unknown OpenCL limit 'CL_DEVICE_LOCAL_MEM_SIZ'; did you mean CL_DEVICE_LOCAL_MEM_SIZE?"},
      {"{extends: opencl-3.0, limits: {CL_DEVICE_MAX_WORK_ITEM_SIZES: 1}}",
       "CL_DEVICE_MAX_WORK_ITEM_SIZES must be a list of 3 numbers, one for each axis"},
      {"{extends: opencl-3.0, vulkan: {api_version: 1.1}}",
       "a profile is for OpenCL or for Vulkan, not both"},
      {"{extends: opencl-2.0, remove: __opencl_c_pipes}",
       "cannot remove __opencl_c_pipes, which the version or another feature or extension brings"},
  };
  for (const auto& [yaml, fault] : cases)
    EXPECT_EQ(ParseProfile(yaml, "p.yaml").status().message(), absl::StrCat("p.yaml:1: ", fault));
}

TEST(OpenClProfile, ShownInFullItOffersTheSame) {
  for (const char* name :
       {"opencl-1.2", "opencl-2.0", "opencl-2.1", "opencl-2.2", "opencl-3.0", "level-zero"}) {
    const Target target(*LoadProfile(name));
    const Target shown(Parsed(ToFullYaml(target)));
    for (const Token& token : AllCapabilities()) {
      const auto capability = static_cast<Capability>(token.value);
      EXPECT_EQ(shown.Offers(capability), target.Offers(capability)) << name << " " << token.name();
    }
    for (const cl::LimitQuery& query : cl::kLimitQueries) {
      EXPECT_EQ(cl::ValueOf(shown.profile().opencl.value(), query.first),
                cl::ValueOf(target.profile().opencl.value(), query.first))
          << name << " " << query.name;
    }
  }
}

absl::StatusOr<Profile> Intersection(std::string_view a, std::string_view b) {
  return Intersect(std::array{Target(Parsed(a)), Target(Parsed(b))});
}

TEST(OpenClProfile, AnIntersectionKeepsWhatIsCommon) {
  const auto common = Intersection(
      "{extends: opencl-2.2, opencl: {extensions: [cl_khr_fp64, cl_khr_fp16]}, limits: "
      "{CL_DEVICE_MAX_WORK_GROUP_SIZE: 256, CL_DEVICE_SUB_GROUP_SIZES_INTEL: [8, 16]}}",
      "{opencl: {api_version: level-zero, il_versions: 1.1, features: ZE_DEVICE_MODULE_FLAG_FP64, "
      "unknown: cl_khr_fp16}, limits: {CL_DEVICE_MAX_WORK_GROUP_SIZE: 512, "
      "CL_DEVICE_LOCAL_MEM_SIZE: 16384, CL_DEVICE_SUB_GROUP_SIZES_INTEL: [16, 32]}}");
  EXPECT_EQ(ToYaml(*common), R"(name: p+p
description: What is common to p and p
capabilities: [SubgroupDispatch]
limits:
  CL_DEVICE_MAX_WORK_GROUP_SIZE: 256
  CL_DEVICE_LOCAL_MEM_SIZE: 16384
  CL_DEVICE_MAX_PARAMETER_SIZE: 1024
  CL_DEVICE_MAX_CONSTANT_ARGS: 8
  CL_DEVICE_SUB_GROUP_SIZES_INTEL: [16]
opencl:
  api_version: "1.2"
  address_bits: 64
  profile: full
  il_versions: ["1.0", "1.1"]
  features: [__opencl_c_fp64, __opencl_c_generic_address_space, __opencl_c_subgroups,
    __opencl_c_work_group_collective_functions]
  unknown: [CL_DEVICE_MAX_WORK_ITEM_SIZES, cl_khr_fp16]
)");
  const auto none =
      Intersection("extends: opencl-3.0", "opencl: {api_version: 3.0, il_versions: []}");
  EXPECT_EQ(cl::TakesSpirv(*none), Offer::kNo);
  EXPECT_EQ(Intersection("extends: level-zero", kEveryKey).status().message(),
            "cannot intersect 32-bit and 64-bit devices: no module fits both");
}

TEST(OpenClProfile, ADiffShowsOptionsAndLimits) {
  const Target changed(
      Parsed("{extends: opencl-3.0, opencl: {address_bits: 64, il_versions: [], unknown: "
             "cl_khr_fp16}, limits: {CL_DEVICE_MAX_WORK_GROUP_SIZE: 256}}"));
  std::string text;
  for (const Difference& it : Diff(Target(Parsed("extends: opencl-3.0")), changed))
    absl::StrAppend(&text, it.kind, " ", it.name, ": ", it.left, ", ", it.right, "\n");
  EXPECT_EQ(text, R"(version SPIR-V: 1.2, none
capability Float16: no, unknown
extension cl_khr_fp16: no, unknown
limit CL_DEVICE_ADDRESS_BITS: either, 64
limit CL_DEVICE_MAX_WORK_GROUP_SIZE: 1 or better, 256
)");
}

}  // namespace
}  // namespace spvfit
