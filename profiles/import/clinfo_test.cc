#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "gtest/gtest.h"
#include "profiles/load/load.h"
#include "profiles/model/opencl_environment.h"
#include "profiles/yaml/writer.h"
#include "tools/dev/testing/scratch.h"

namespace spvfit {
namespace {

constexpr std::string_view kGpu = R"({
  "CL_DEVICE_NAME": "Acme GPU ", "CL_DEVICE_VENDOR_ID": 7, "CL_DEVICE_VERSION": "OpenCL 3.0 Acme",
  "CL_DEVICE_NUMERIC_VERSION": {" raw ": 12582912}, "CL_DEVICE_PROFILE": "FULL_PROFILE",
  "CL_DEVICE_TYPE": {"raw": 4}, "CL_DEVICE_HOST_UNIFIED_MEMORY": false, "CL_DEVICE_ADDRESS_BITS": 64,
  "CL_DEVICE_IL_VERSION": "SPIR-V_1.2 SPIR-V_1.1 SPIR-V_1.0 ",
  "CL_DEVICE_ILS_WITH_VERSION": {"SPIR-V": {"version": "1.2.0"}, "SPIR-V": {"version": "1.0.0"}},
  "CL_DEVICE_EXTENSIONS": "cl_khr_icd cl_acme_magic  cl_khr_fp16",
  "CL_DEVICE_OPENCL_C_FEATURES": {"__opencl_c_3d_image_writes": {}, "__opencl_c_acme": {}},
  "CL_DEVICE_IMAGE_SUPPORT": true, "CL_DEVICE_DOUBLE_FP_CONFIG": {"raw": 63},
  "CL_DEVICE_MAX_NUM_SUB_GROUPS": 4, "CL_DEVICE_PIPE_SUPPORT": false,
  "CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES": {"raw": 0},
  "CL_DEVICE_MAX_WORK_ITEM_SIZES": [512, 256, 64], "CL_DEVICE_MAX_WORK_GROUP_SIZE": 512,
  "CL_DEVICE_LOCAL_MEM_SIZE": 65536, "CL_DEVICE_MAX_PARAMETER_SIZE": 2048,
  "CL_DEVICE_MAX_CONSTANT_ARGS": "<printDeviceInfo:9: get CL_DEVICE_MAX_CONSTANT_ARGS : error -30>",
  "CL_DEVICE_SUB_GROUP_SIZES_INTEL": [8, 16]})";

// The profile as YAML, or the fault.
std::string Import(std::string_view devices, std::string_view choice = "") {
  const Scratch scratch;
  const std::string file = scratch.Write(
      "d.json", absl::StrCat(R"({"platforms": [{}], "devices": [{"online": [)", devices, "]}]}"));
  const auto profile = LoadProfile(absl::StrCat(file, choice));
  if (!profile.ok()) return absl::StrReplaceAll(profile.status().message(), {{file, "d.json"}});
  EXPECT_EQ(*ParseProfile(ToYaml(*profile), "p.yaml"), *profile);
  return ToYaml(*profile);
}

std::string Changed(std::string_view from, std::string_view to) {
  return absl::StrReplaceAll(kGpu, {{from, to}});
}

TEST(Clinfo, KeepsEveryValueThatAProfileCanHold) {
  EXPECT_EQ(Import(kGpu), R"(name: Acme GPU
vendor_id: 7
device_type: discrete_gpu
limits:
  CL_DEVICE_MAX_WORK_ITEM_SIZES: [512, 256, 64]
  CL_DEVICE_MAX_WORK_GROUP_SIZE: 512
  CL_DEVICE_LOCAL_MEM_SIZE: 65536
  CL_DEVICE_MAX_PARAMETER_SIZE: 2048
  CL_DEVICE_MAX_NUM_SUB_GROUPS: 4
  CL_DEVICE_SUB_GROUP_SIZES_INTEL: [8, 16]
opencl:
  api_version: "3.0"
  address_bits: 64
  profile: full
  il_versions: ["1.0", "1.1", "1.2"]
  extensions: [cl_khr_fp16, cl_khr_icd]
  features: [__opencl_c_3d_image_writes, __opencl_c_fp64, __opencl_c_images, __opencl_c_subgroups]
  unknown: [CL_DEVICE_MAX_CONSTANT_ARGS, CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE,
    CL_DEVICE_MAX_READ_IMAGE_ARGS, CL_DEVICE_MAX_SAMPLERS, CL_DEVICE_MAX_WRITE_IMAGE_ARGS]
)");
}

TEST(Clinfo, AnEmptyIlVersionIsNoSpirv) {
  EXPECT_EQ(Import(Changed("SPIR-V_1.2 SPIR-V_1.1 SPIR-V_1.0 ", "")),
            absl::StrReplaceAll(Import(kGpu), {{R"(["1.0", "1.1", "1.2"])", "[]"}}));
}

TEST(Clinfo, WhatIsNotSaidIsUnknown) {
  EXPECT_EQ(
      Import(
          R"({"CL_DEVICE_NAME": "Bare", "CL_DEVICE_VERSION": "OpenCL 2.1", "CL_DEVICE_PROFILE": "EMBEDDED_PROFILE", "CL_DEVICE_EXTENSIONS": ""})"),
      R"(name: Bare
opencl:
  api_version: "2.1"
  profile: embedded
  il_versions: ["1.0"]
  unknown: [CL_DEVICE_LOCAL_MEM_SIZE, CL_DEVICE_MAX_CONSTANT_ARGS,
    CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE, CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE,
    CL_DEVICE_MAX_NUM_SUB_GROUPS, CL_DEVICE_MAX_PARAMETER_SIZE, CL_DEVICE_MAX_PIPE_ARGS,
    CL_DEVICE_MAX_READ_IMAGE_ARGS, CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS, CL_DEVICE_MAX_SAMPLERS,
    CL_DEVICE_MAX_WORK_GROUP_SIZE, CL_DEVICE_MAX_WORK_ITEM_SIZES, CL_DEVICE_MAX_WRITE_IMAGE_ARGS,
    __opencl_c_images, __opencl_c_read_write_images, address_bits, il_versions, images_3d]
)");
}

// What a device has of some options, each as "yes", "no" or "unknown".
std::string Offers(const std::string& device, std::initializer_list<std::string_view> options) {
  const OpenClProfile section = ParseProfile(Import(device), "p.yaml")->opencl.value();
  constexpr auto kWords = std::to_array<std::string_view>({"no", "unknown", "yes"});
  return absl::StrJoin(options, " ", [&](std::string* out, std::string_view it) {
    *out += kWords[static_cast<size_t>(cl::Has(section, it))];
  });
}

TEST(Clinfo, AtomicsAndFencesEachHaveTheirOwnBits) {
  const std::string device = Changed("\"CL_DEVICE_PIPE_SUPPORT", R"(
      "CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES": {"raw": 115},
      "CL_DEVICE_ATOMIC_FENCE_CAPABILITIES": {"raw": 63}, "CL_DEVICE_PIPE_SUPPORT)");
  EXPECT_EQ(
      Offers(device, {cl::kAtomicAcquireRelease, cl::kAtomicSequential, cl::kAtomicAllDevices}),
      "yes no yes");
  EXPECT_EQ(Offers(device, {cl::kFenceSequential, cl::kFenceWorkItem, cl::kFenceAllDevices}),
            "yes yes no");
}

TEST(Clinfo, OpenCl31HasItsCoreExtensionsUnlisted) {
  const auto options = {std::string_view("cl_khr_subgroup_shuffle"),
                        std::string_view("cl_khr_extended_bit_ops"), cl::kSpirvQueries};
  EXPECT_EQ(Offers(std::string(kGpu), options), "no no no");
  EXPECT_EQ(Offers(Changed("OpenCL 3.0", "OpenCL 3.1"), options), "yes yes yes");
  EXPECT_EQ(Offers(Changed("OpenCL 3.0", "OpenCL 3.2"), options), "yes yes yes");
}

TEST(Clinfo, OneOfSeveralDevicesIsChosenByName) {
  const std::string two = absl::StrCat(kGpu, ",", Changed("65536", "32768"));
  EXPECT_EQ(Import(two),
            "d.json holds 2 devices; choose with d.json#NAME, where NAME is one of: Acme GPU, Acme "
            "GPU (2)");
  EXPECT_EQ(Import(two, "#Acme GPU"), Import(kGpu));
  EXPECT_EQ(Import(two, "#Acme GPU (2)"),
            absl::StrReplaceAll(Import(kGpu), {{"Acme GPU", "Acme GPU (2)"}, {"65536", "32768"}}));
}

TEST(Clinfo, FaultsNameTheirCause) {
  constexpr std::string_view kAt = "d.json: devices[0].online[0].";
  EXPECT_EQ(Import(""), "d.json holds no device");
  EXPECT_EQ(Import(Changed("BITS\": 64", "BITS\": 48")),
            absl::StrCat(kAt, "CL_DEVICE_ADDRESS_BITS must be 32 or 64"));
  EXPECT_EQ(Import(Changed("OpenCL 3.0", "OpenCL 1.1")),
            absl::StrCat(kAt,
                         "CL_DEVICE_VERSION must name a version from OpenCL 1.2 to 3.x; earlier "
                         "ones take no SPIR-V"));
}

}  // namespace
}  // namespace spvfit
