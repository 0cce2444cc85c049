#include <algorithm>
#include <random>
#include <string>
#include <vector>

#include "gtest/gtest.h"
#include "profiles/compare/diff.h"
#include "profiles/compare/intersect.h"
#include "profiles/model/opencl_environment.h"
#include "profiles/model/target.h"
#include "profiles/vulkan/required_limits.h"
#include "profiles/yaml/writer.h"
#include "tools/dev/fixtures/profile.h"

namespace spvfit {
namespace {

using enum cl::Limit;
using vk::Feature;

// Profiles dense enough that any few have much in common.
class RandomProfiles {
 public:
  Profile Next(bool vulkan) {
    Profile profile = {.name = "p"};
    if (vulkan) {
      profile.vulkan = {.api_minor = static_cast<int>(Below(5)),
                        .extensions = Some<vk::Extension, vk::kExtensionCount>(2),
                        .features = Some<Feature, vk::kFeatureCount>(2)};
      profile.vulkan->unknown_features =
          Some<Feature, vk::kFeatureCount>(4) - profile.vulkan->features;
      StatedFormats& formats = profile.vulkan->formats;
      for (const vk::FormatUse use : vk::FormatUseSet::All()) {
        const int64_t choice = Below(6);
        if (choice < 3)
          std::array{&formats.offered, &formats.denied, &formats.unknown}[choice]->insert(use);
      }
    } else {
      profile.version = std::array{k1_0, k1_3, k1_6}[Below(3)];
    }
    profile.capabilities = Some<Capability, kCapabilityCount>(vulkan ? 30 : 2);
    profile.extensions = Some<Extension, kExtensionCount>(vulkan ? 30 : 2);
    for (size_t i = 0; i < vk::kPropertyCount; i += vk::AllProperties()[i].axes) {
      const bool stated = Below(2) == 0;
      const bool unknown = vulkan && Below(5) == 0;
      for (size_t axis = 0; axis < vk::AllProperties()[i].axes; ++axis) {
        const auto property = static_cast<vk::Property>(i + axis);
        if (stated) profile.limits[property] = Value(vk::InfoOf(property).type);
        if (unknown) profile.vulkan->unknown_properties.insert(property);
      }
    }
    return profile;
  }

 private:
  int64_t Below(int64_t bound) { return static_cast<int64_t>(random_() % bound); }

  int64_t Value(vk::PropertyType type) {
    if (type == vk::PropertyType::kBoolean) return Below(2);
    if (type == vk::PropertyType::kIndependence) return Below(3);
    if (vk::IsMask(type)) return Below(int64_t{1} << 32);
    return (type == vk::PropertyType::kSigned ? -1 : 1) * (int64_t{1} << Below(12));
  }

  template <typename T, size_t kCount>
  EnumSet<T, kCount> Some(int64_t one_in) {
    EnumSet<T, kCount> set;
    for (size_t i = 0; i < kCount; ++i) {
      if (Below(one_in) == 0) set.insert(DenseIndex<T>::At(i));
    }
    return set;
  }

  std::mt19937_64 random_{1};  // NOLINT(*-msc*, *-random-generator-seed): a failure must repeat
};

TEST(ToYaml, ReadsBackAsTheSame) {
  RandomProfiles random;
  for (int i = 0; i < 20; ++i) {
    const Target target(random.Next(i % 4 != 0));
    EXPECT_EQ(ProfileOf(ToYaml(target.profile())), target.profile());
    for (const Difference& it : Diff(target, Target(ProfileOf(ToFullYaml(target)))))
      ADD_FAILURE() << it.name << ": " << it.left << ", " << it.right;
  }
}

void ExpectNoBetterLimit(const Target& common, const Target& input, vk::Property property) {
  const PropertyValue ours = common.ValueOf(property);
  const PropertyValue theirs = input.ValueOf(property);
  if (!ours.guaranteed) return;
  if (theirs.guaranteed) {
    EXPECT_EQ(vk::CommonValue(property, *ours.guaranteed, *theirs.guaranteed), ours.guaranteed)
        << NameOf(property);
  } else {
    EXPECT_TRUE(theirs.exact || *ours.guaranteed == 0) << NameOf(property);
  }
}

TEST(Intersect, OffersAllThatEveryInputDoesAndNoMore) {
  RandomProfiles random;
  for (int round = 0; round < 60; ++round) {
    std::vector<Target> inputs;
    for (int i = 0; i <= round % 3; ++i) {
      Profile profile = random.Next(round % 4 != 0);
      if (profile.vulkan) profile.vulkan->extensions.erase(vk::Extension::KHR_portability_subset);
      inputs.emplace_back(std::move(profile));
    }
    const Target common(*Intersect(inputs));
    EXPECT_EQ(ProfileOf(ToYaml(common.profile())), common.profile());
    const auto worst = [&](const auto& ask) {
      return ask(*std::ranges::min_element(inputs, {}, ask));
    };
    EXPECT_EQ(common.version(), worst([](const Target& it) { return it.version(); }));
    const auto expect_same = [&](auto thing) {
      const auto offered = [&](const Target& it) { return it.Offers(thing) == Offer::kYes; };
      EXPECT_EQ(offered(common), worst(offered)) << NameOf(thing);
    };
    for (const Capability it : CapabilitySet::All()) expect_same(it);
    for (const Extension it : ExtensionSet::All()) expect_same(it);
    for (const Feature feature : vk::FeatureSet::All()) {
      const auto meets = [&](const Target& it) { return it.Meets(feature); };
      EXPECT_EQ(meets(common), worst(meets));
    }
    for (const vk::FormatUse use : vk::FormatUseSet::All()) {
      const auto offers = [&](const Target& it) { return it.Offers(use); };
      EXPECT_EQ(offers(common), worst(offers)) << NameOf(use);
    }
    for (const Target& input : inputs) {
      for (const vk::Property property : vk::PropertySet::All())
        ExpectNoBetterLimit(common, input, property);
    }
  }
}

TEST(Intersect, MergesEachKindOfValue) {
  const std::vector<Target> inputs = {Target(ProfileOf(R"(
name: a
limits: {minTexelOffset: -32, maxTexelOffset: 31, maxPushConstantsSize: 4096, subgroupSize: 32,
         meshOutputPerVertexGranularity: 4}
vulkan:
  api_version: 1.0
  extensions: [VK_KHR_portability_subset]
  features: [tessellationIsolines, meshShader]
  properties: {denormBehaviorIndependence: all}
  cooperative_vectors: []
)")),
                                      Target(ProfileOf(R"(
name: b
limits: {minTexelOffset: -16, maxTexelOffset: 63, subgroupSize: 64, meshOutputPerVertexGranularity: 8}
vulkan:
  api_version: 1.4
  features: [meshShader]
  properties: {denormBehaviorIndependence: 32_bit_only}
  unknown: [maxPushConstantsSize, maxBoundDescriptorSets]
)"))};
  EXPECT_EQ(ToYaml(*Intersect(inputs)), R"(name: a+b
description: What is common to a and b
limits:
  maxPushConstantsSize: 256
  maxTexelOffset: 31
  meshOutputPerVertexGranularity: 8
  minTexelOffset: -16
vulkan:
  api_version: "1.0"
  extensions: [VK_KHR_portability_subset]
  features: [meshShader, robustBufferAccess, tessellationIsolines]
  properties:
    denormBehaviorIndependence: 32_bit_only
  unknown: [maxPushConstantsSize, subgroupSize]
  cooperative_vectors: []
)");
}

absl::StatusOr<Profile> Intersection(std::string_view a, std::string_view b) {
  return Intersect(std::array{Target(ProfileOf(a)), Target(ProfileOf(b))});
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
  CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE: 65536
  CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE: 65536
  CL_DEVICE_SUB_GROUP_SIZES_INTEL: [16]
opencl:
  api_version: "1.2"
  address_bits: 64
  profile: full
  il_versions: ["1.0", "1.1"]
  features: [__opencl_c_atomic_order_acq_rel, __opencl_c_atomic_order_seq_cst,
    __opencl_c_atomic_scope_all_devices, __opencl_c_fp64, __opencl_c_generic_address_space,
    __opencl_c_program_scope_global_variables, __opencl_c_subgroups,
    __opencl_c_work_group_collective_functions, atomic_scope_sub_group, fence_order_acq_rel,
    fence_order_seq_cst, fence_scope_all_devices, fence_scope_device, fence_scope_work_item]
  unknown: [CL_DEVICE_MAX_NUM_SUB_GROUPS, CL_DEVICE_MAX_WORK_ITEM_SIZES, cl_khr_fp16,
    image_write_operands, intel_shuffles_of_three]
)");
  const auto none =
      Intersection("extends: opencl-3.0", "opencl: {api_version: 3.0, il_versions: []}");
  EXPECT_EQ(cl::TakesSpirv(*none), Offer::kNo);
  EXPECT_EQ(Intersection("extends: level-zero", "{extends: opencl-3.0, opencl: {address_bits: 32}}")
                .status()
                .message(),
            "cannot intersect 32-bit and 64-bit devices: no module fits both");
}

TEST(Diff, ShowsEachUseOfAFormat) {
  const Target left(ProfileOf("vulkan: {api_version: 1.0, formats: {storage_image: r8_unorm}}"));
  const Target right(
      ProfileOf("vulkan: {api_version: 1.0, unknown_formats: {storage_image: r8_sint}}"));
  std::string rows;
  for (const Difference& it : Diff(left, right))
    absl::StrAppend(&rows, it.kind, " ", it.name, ": ", it.left, ", ", it.right, "\n");
  EXPECT_EQ(rows,
            "format VK_FORMAT_R8_SINT storage_image: no, unknown\n"
            "format VK_FORMAT_R8_UNORM storage_image: yes, no\n");
}

TEST(OpenClProfile, AnIntersectionHasJustTheOptionsThatBothHave) {
  const std::vector<std::string> profiles = {
      "extends: opencl-1.2",
      "extends: opencl-2.1",
      "extends: opencl-3.0",
      "extends: opencl-3.1",
      "extends: level-zero",
      "opencl: {api_version: 3.0, features: [__opencl_c_atomic_scope_device]}",
      ("opencl: {api_version: 3.0, features: [__opencl_c_atomic_scope_device, "
       "fence_order_acq_rel]}")};
  const auto has = [](const Profile& profile, const cl::Option& option) {
    return cl::Has(profile.opencl.value(), option.name) == Offer::kYes;
  };
  for (const std::string& a : profiles) {
    for (const std::string& b : profiles) {
      const Profile left = ProfileOf(a);
      const Profile right = ProfileOf(b);
      const Profile common = *Intersection(a, b);
      for (const cl::Option& option : cl::AllOptions()) {
        EXPECT_EQ(has(common, option), has(left, option) && has(right, option))
            << option.name << " of " << a << " and " << b;
      }
    }
  }
}

TEST(OpenClProfile, ADiffShowsOptionsAndLimits) {
  const Target changed(
      ProfileOf("{extends: opencl-3.0, opencl: {address_bits: 64, il_versions: [], unknown: "
                "cl_khr_fp16}, limits: {CL_DEVICE_MAX_WORK_GROUP_SIZE: 256}}"));
  std::string text;
  for (const Difference& it : Diff(Target(ProfileOf("extends: opencl-3.0")), changed))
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
