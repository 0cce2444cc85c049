#include "profiles/load/load.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "gtest/gtest.h"
#include "profiles/builtin/builtin.h"
#include "profiles/model/target.h"
#include "tools/dev/testing/scratch.h"

namespace spvfit {
namespace {

using enum Capability;
using enum vk::Property;

Profile Parsed(std::string_view yaml) {
  auto profile = ParseProfile(yaml, "phone.yaml");
  EXPECT_EQ(profile.status().message(), "");
  return profile.ok() ? *profile : Profile();
}

std::string Fault(std::string_view yaml) {
  return std::string(ParseProfile(yaml, "p.yaml").status().message());
}

TEST(Profile, ReadsEveryKeyInAnySpelling) {
  const Profile expected = {.name = "phone",
                            .version = k1_3,
                            .capabilities = {Shader, VulkanMemoryModel},
                            .extensions = {Extension::SPV_KHR_8bit_storage},
                            .private_extensions = {"SPV_ACME_x"},
                            .vendor_id = 0x5143,
                            .device_id = 10,
                            .device_type = DeviceType::kIntegratedGpu,
                            .limits = {{maxComputeWorkGroupSize_0, 1},
                                       {maxComputeWorkGroupSize_1, 2},
                                       {maxComputeWorkGroupSize_2, 3},
                                       {subgroupSize, 64}}};
  EXPECT_EQ(Parsed("\xEF\xBB\xBF"
                   "Version: 1.3\r\n"
                   "capabilities: [shader, VulkanMemoryModelKHR]\r\nextensions: "
                   "spv_khr_8bit_storage\r\nprivateExtensions: [SPV_ACME_x]\r\n"
                   "vendorID: 0x5143\r\ndevice_id: 010\r\ndevice_type: IntegratedGPU\r\n"
                   "limits: {max_compute_workgroup_size: [1, 2, 3], subgroupSize: 64}\r\n"),
            expected);
}

TEST(Profile, ExtendsAddsToListsReplacesScalarsAndRemoves) {
  const Scratch scratch;
  scratch.Write("base/parent.yaml",
                "{name: parent, extends: baseline, capabilities: [Int64Atomics, Int8], limits: "
                "{subgroupSize: 8}}");
  const auto child =
      LoadProfile(scratch.Write("child.yaml",
                                "{extends: base/parent.yaml, version: 1.5, capabilities: [Int16], "
                                "remove: [Int64Atomics], limits: {subgroupSize: 4}}"));
  EXPECT_EQ(*child, (Profile{.name = "child",
                             .version = k1_5,
                             .capabilities = {Shader, Int64, Int8, Int16},
                             .limits = {{subgroupSize, 4}}}));
}

TEST(Profile, NamesTheFileTheLineAndTheCause) {
  const std::vector<std::pair<const char*, const char*>> cases = {
      {"", "1: the profile's mapping lacks the key 'version'"},
      {"# note\nversion: 1.0", "2: the profile's mapping lacks the key 'capabilities'"},
      {"limits:\n\tsubgroupSize: 4",
       "2: not valid YAML: illegal map value; a line is indented with a tab, and YAML takes only "
       "spaces"},
      {"64", "1: the document must be a mapping of keys to values"},
      {"a: [\n", "2: not valid YAML: end of sequence flow not found"},
      {"extends: baseline\n---\nversion: 1.1",
       "2: a second YAML document starts here; a file holds one"},
      {"extends: baseline\nversoin: 1.0", "2: unknown key 'versoin'; did you mean version?"},
      {"extends: baseline\nversion: 1.10", "2: unknown SPIR-V version '1.10'; expected 1.0 to 1.6"},
      {"extends: baseline\ncapabilities:\n- Int8\n- Flaot16",
       "4: unknown capability 'Flaot16'; did you mean Float16?"},
      {"extends: baseline\nextensions: [32]", "2: unknown extension '32'"},
      {"extends: baseline\nvendor_id: 0x100000000",
       "2: vendor_id must be a whole number from 0 to 4294967295, not '0x100000000'"},
      {"extends: baseline\nname:", "2: name lacks a value"},
      {"extends: baseline\nlimits:\n  subgroup_size: 4\n  subgroupSize: 8",
       "4: 'subgroupSize' is given twice: 'subgroup_size' is the same key"},
      {"extends: baseline\nlimits: {maxComputeWorkGroupSize: 8}",
       "2: maxComputeWorkGroupSize must be a list of 3 numbers, one for each axis"},
      {"extends: baseline\nremove: [Matrix]", "2: cannot remove Matrix, which Shader implies"},
      {"extends: baselin",
       "1: extends: 'baselin' is neither a file nor a built-in profile; did you mean baseline?"},
  };
  for (const auto& [yaml, fault] : cases)
    EXPECT_EQ(Fault(yaml), absl::StrCat("p.yaml:", fault)) << yaml;
}

TEST(Profile, BoundsAChainOfExtends) {
  const Scratch scratch;
  const auto fault = [&](const std::string& name) {
    return absl::StrReplaceAll(LoadProfile(name, scratch.path()).status().message(),
                               {{scratch.path().string() + "/", ""}});
  };
  scratch.Write("0", "extends: baseline");
  for (size_t i = 1; i <= kMaxExtendsDepth + 1; ++i)
    scratch.Write(absl::StrCat(i), absl::StrCat("extends: ", i - 1));
  EXPECT_EQ(fault(absl::StrCat(kMaxExtendsDepth)), "");
  EXPECT_EQ(fault(absl::StrCat(kMaxExtendsDepth + 1)),
            "1:1: extends: the chain is over the limit of 32 profiles");
  scratch.Write("0", "extends: 1");
  EXPECT_EQ(fault("1"), "0:1: extends: 1 extends itself");
}

TEST(Profile, EveryBuiltinLoadsUnderItsName) {
  for (const BuiltinProfile& builtin : BuiltinProfiles())
    EXPECT_EQ(LoadProfile(std::string(builtin.name))->name, builtin.name);
}

TEST(Target, OffersWhatIsImpliedOrAbsorbed) {
  const Target target(Parsed("{version: 1.3, capabilities: [GeometryPointSize]}"));
  EXPECT_EQ(target.Offers(Matrix), Offer::kYes);
  EXPECT_EQ(target.Offers(Tessellation), Offer::kNo);
  EXPECT_EQ(target.Offers(Extension::SPV_KHR_16bit_storage), Offer::kYes);
  EXPECT_EQ(target.Offers(Extension::SPV_KHR_float_controls), Offer::kNo);
}

}  // namespace
}  // namespace spvfit
