#include "profiles/import/clinfo.h"

#include <algorithm>
#include <map>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "profiles/model/opencl_environment.h"
#include "support/json/reader.h"

namespace spvfit {
namespace {

using Value = JsonReader::Value;

// A query that is not zero where the device has a feature.
struct FeatureQuery {
  std::string_view name;
  std::string_view feature;
  // The version that added the query. An older device lacks the feature, or must have it.
  cl::Api since;
};

constexpr auto kFeatureQueries = std::to_array<FeatureQuery>({
    {"CL_DEVICE_IMAGE_SUPPORT", cl::kImages, cl::Api::k1_2},
    {"CL_DEVICE_DOUBLE_FP_CONFIG", cl::kFp64, cl::Api::k1_2},
    {"CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS", cl::kReadWriteImages, cl::Api::k2_0},
    {"CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE", cl::kGlobalVariables, cl::Api::k2_0},
    {"CL_DEVICE_MAX_NUM_SUB_GROUPS", cl::kSubgroups, cl::Api::k2_1},
    {"CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT", cl::kGenericAddressSpace, cl::Api::k3_0},
    {"CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT", cl::kCollectives, cl::Api::k3_0},
    {"CL_DEVICE_PIPE_SUPPORT", cl::kPipes, cl::Api::k3_0},
    {"CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES", cl::kDeviceEnqueue, cl::Api::k3_0},
});

// A bit field, and the feature that each of its bits stands for, by the bit's position in cl.xml.
struct BitField {
  std::string_view name;
  std::vector<std::pair<int, std::string_view>> features;
  // The extension that adds the query; empty for OpenCL 3.0's own.
  std::string_view extension;
};

const std::vector<BitField>& BitFields() {
  static const std::vector<BitField> kFields = {
      {"CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES",
       {{1, cl::kAtomicAcquireRelease},
        {2, cl::kAtomicSequential},
        {5, cl::kAtomicDevice},
        {6, cl::kAtomicAllDevices}}},
      {"CL_DEVICE_ATOMIC_FENCE_CAPABILITIES",
       {{1, cl::kFenceAcquireRelease},
        {2, cl::kFenceSequential},
        {3, cl::kFenceWorkItem},
        {5, cl::kFenceDevice},
        {6, cl::kFenceAllDevices}}},
      {"CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR",
       {{0, "__opencl_c_kernel_clock_scope_device"},
        {1, "__opencl_c_kernel_clock_scope_work_group"},
        {2, "__opencl_c_kernel_clock_scope_sub_group"}},
       "cl_khr_kernel_clock"},
  };
  return kFields;
}

// Extensions whose support is spelled out by the features with a prefix.
constexpr auto kFeatureFamilies = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"cl_ext_float_atomics", "__opencl_c_ext_fp"},
    {"cl_khr_integer_dot_product", "__opencl_c_integer_dot_product"},
});

std::vector<std::string> Words(const std::string& text) {
  return absl::StrSplit(text, ' ', absl::SkipEmpty());
}

// A newer driver may well have names that spvfit lacks, and that a profile cannot hold.
bool IsKnown(std::string_view option) {
  return std::ranges::count(cl::KnownOptionNames(), option) != 0;
}

class DeviceReader {
 public:
  DeviceReader(JsonReader& json, Value device) : json_(json), device_(std::move(device)) {}

  Profile Read(const std::string& name) && {
    Profile profile{.name = name, .device_type = ReadType()};
    if (const Value id = Query("CL_DEVICE_VENDOR_ID"); id.present())
      profile.vendor_id = json_.Integer(id, 0, UINT32_MAX);
    ReadVersion();
    ReadExtensions();
    ReadFeatures();
    for (const BitField& field : BitFields()) ReadBits(field);
    Read3dImages();
    ReadIlVersions();
    ReadAddressBits();
    ReadLimits();
    OpenClProfile certain = section_;
    certain.unknown.clear();
    std::erase_if(section_.unknown,
                  [&](const std::string& it) { return cl::Has(certain, it) == Offer::kYes; });
    profile.opencl = std::move(section_);
    return profile;
  }

 private:
  // Absent too if the query failed, for which clinfo prints its error in angle brackets.
  Value Query(std::string_view name) {
    const Value value = json_.Find(device_, name);
    return value.is_text() && json_.Text(value).starts_with('<') ? Value() : value;
  }

  // A bit field is an object that holds its number.
  Value Raw(const Value& value) { return value.is_object() ? json_.Require(value, "raw") : value; }

  DeviceType ReadType() {
    constexpr int64_t kCpu = 1 << 1;
    constexpr int64_t kGpu = 1 << 2;
    const Value type = Query("CL_DEVICE_TYPE");
    if (!type.present()) return DeviceType::kUnknown;
    const int64_t bits = json_.Integer(Raw(type));
    if ((bits & kGpu) == 0) return (bits & kCpu) != 0 ? DeviceType::kCpu : DeviceType::kOther;
    const Value unified = Query("CL_DEVICE_HOST_UNIFIED_MEMORY");
    if (!unified.present()) return DeviceType::kUnknown;
    return json_.Boolean(unified) ? DeviceType::kIntegratedGpu : DeviceType::kDiscreteGpu;
  }

  // "OpenCL 3.0 CUDA".
  void ReadVersion() {
    const Value version = json_.Require(device_, "CL_DEVICE_VERSION");
    std::vector<std::string> words = Words(json_.Text(version));
    words.resize(2);
    // A later 3.x demands all that 3.1 does.
    if (words[1].starts_with("3.") && words[1] != "3.0") words[1] = "3.1";
    const auto* found = std::ranges::find(cl::kApiNames, words[1]);
    if (words[0] == "OpenCL" && found != cl::kApiNames.end()) {
      section_.api = static_cast<cl::Api>(found - cl::kApiNames.begin());
    } else {
      json_.Fail(version,
                 "must name a version from OpenCL 1.2 to 3.x; earlier ones take no SPIR-V");
    }
    const Value profile = json_.Require(device_, "CL_DEVICE_PROFILE");
    section_.embedded = json_.Text(profile) == "EMBEDDED_PROFILE";
    if (!section_.embedded && json_.Text(profile) != "FULL_PROFILE")
      json_.Fail(profile, "must be FULL_PROFILE or EMBEDDED_PROFILE");
  }

  bool HasExtension(std::string_view name) const {
    return std::ranges::count(extensions_, name) != 0;
  }

  void ReadExtensions() {
    const Value list = Query("CL_DEVICE_EXTENSIONS");
    if (!list.present()) json_.Fail(device_, "lacks CL_DEVICE_EXTENSIONS");
    extensions_ = Words(json_.Text(list));
    for (const std::string& name : extensions_) {
      if (IsKnown(name)) section_.options.insert(name);
    }
    // These are part of OpenCL 3.1, whether or not the device lists them.
    if (section_.api == cl::Api::k3_1) {
      extensions_.emplace_back("cl_khr_integer_dot_product");
      section_.options.emplace(cl::kSpirvQueries);
    }
  }

  void ReadFeatures() {
    const Value listed = Query("CL_DEVICE_OPENCL_C_FEATURES");
    for (const Value& feature : json_.Entries(listed)) {
      if (IsKnown(feature.key)) section_.options.insert(feature.key);
    }
    for (const auto& [extension, prefix] : kFeatureFamilies) {
      if (listed.present() || !HasExtension(extension)) continue;
      for (const cl::Option& option : cl::AllOptions()) {
        if (option.name.starts_with(prefix)) section_.unknown.emplace(option.name);
      }
    }
    for (const FeatureQuery& query : kFeatureQueries) {
      if (section_.api < query.since) continue;
      const Value value = Query(query.name);
      if (!value.present()) {
        // clinfo asks about doubles only if the device has their extension.
        if (!listed.present() && query.feature != cl::kFp64)
          section_.unknown.emplace(query.feature);
      } else if (query.name.ends_with("_SUPPORT") ? json_.Boolean(value)
                                                  : json_.Integer(Raw(value)) != 0) {
        section_.options.emplace(query.feature);
      }
    }
  }

  void ReadBits(const BitField& field) {
    if (field.extension.empty() ? section_.api < cl::Api::k3_0 : !HasExtension(field.extension))
      return;
    const Value value = Query(field.name);
    if (!value.present() && Query("CL_DEVICE_OPENCL_C_FEATURES").present()) return;
    for (const auto& [bit, feature] : field.features) {
      if (!value.present()) {
        section_.unknown.emplace(feature);
      } else if (((json_.Integer(Raw(value)) >> bit) & 1) != 0) {
        section_.options.emplace(feature);
      }
    }
  }

  // Only the embedded profile may have images and lack those of three dimensions.
  void Read3dImages() {
    if (!section_.embedded || cl::Has(section_, cl::kImages) == Offer::kNo) return;
    const Value width = Query("CL_DEVICE_IMAGE3D_MAX_WIDTH");
    if (!width.present()) {
      section_.unknown.emplace(cl::k3dImages);
    } else if (json_.Integer(width) != 0) {
      section_.options.emplace(cl::k3dImages);
    }
  }

  // CL_DEVICE_ILS_WITH_VERSION would not do: it repeats one key, and only the last is kept.
  void ReadIlVersions() {
    const Value list = Query("CL_DEVICE_IL_VERSION");
    if (!list.present() && (section_.api >= cl::Api::k2_1 || HasExtension("cl_khr_il_program"))) {
      section_.unknown.emplace(cl::kIlVersions);
      if (section_.api != cl::Api::k3_0 || HasExtension("cl_khr_il_program"))
        section_.il_versions = cl::DefaultIlVersions(section_.api);
    }
    for (const std::string& word : Words(json_.Text(list))) {
      if (!word.starts_with(cl::kIlPrefix)) continue;
      // One that is newer than the grammar says nothing of any module that can be read.
      if (const auto version = ParseVersion(absl::StripPrefix(word, cl::kIlPrefix)))
        section_.il_versions.insert(*version);
    }
  }

  void ReadAddressBits() {
    const Value bits = Query("CL_DEVICE_ADDRESS_BITS");
    if (!bits.present()) {
      section_.unknown.emplace(cl::kAddressBits);
      return;
    }
    section_.address_bits = json_.Integer(bits, 0, UINT32_MAX);
    if (section_.address_bits != 32U && section_.address_bits != 64U)
      json_.Fail(bits, "must be 32 or 64");
  }

  void ReadLimits() {
    for (const cl::LimitQuery& query : cl::kLimitQueries) {
      if (!query.option.empty() && cl::Has(section_, query.option) == Offer::kNo) continue;
      Value limit = Query(query.name);
      // OpenCL 3.1's name for the same query.
      if (!limit.present() && query.first == cl::Limit::kWorkItemSizeX)
        limit = Query("CL_DEVICE_MAX_WORK_GROUP_SIZES");
      if (!limit.present()) {
        section_.unknown.emplace(query.name);
        continue;
      }
      const std::vector<Value> values = query.axes == 1 ? std::vector{limit} : json_.Items(limit);
      // A custom device may have fewer dimensions, and so one work-item along the others.
      for (size_t axis = 0; axis < query.axes; ++axis)
        section_.limits[query.OnAxis(axis)] =
            axis < values.size() ? json_.Integer(values[axis]) : 1;
    }
    if (const Value sizes = Query(cl::kSubGroupSizes); sizes.present()) {
      section_.sub_group_sizes.emplace();
      for (const Value& size : json_.Items(sizes))
        section_.sub_group_sizes->insert(json_.Integer(size, 1, UINT32_MAX));
    }
  }

  JsonReader& json_;
  Value device_;
  std::vector<std::string> extensions_;
  OpenClProfile section_;
};

}  // namespace

absl::StatusOr<Profile> ImportClinfo(const Dump& dump) {
  // clinfo repeats a name, such as "SPIR-V", for each of its versions.
  JsonReader json(dump.file, dump.text, JsonReader::Repeats::kKeepLast);
  std::vector<Value> devices;
  std::vector<std::string> names;
  std::map<std::string, int> counts;
  for (const Value& platform : json.Items(json.Require(json.root(), "devices"))) {
    for (const Value& device : json.Items(json.Find(platform, "online"))) {
      const std::string name(
          absl::StripAsciiWhitespace(json.Text(json.Require(device, "CL_DEVICE_NAME"))));
      // Two drivers may offer one device.
      const int count = ++counts[name];
      names.push_back(count == 1 ? name : absl::StrCat(name, " (", count, ")"));
      devices.push_back(device);
    }
  }
  if (!json.status().ok()) return json.status();
  const auto chosen = Choose(dump, "device", names);
  if (!chosen.ok()) return chosen.status();
  Profile profile = DeviceReader(json, devices[*chosen]).Read(names[*chosen]);
  if (!json.status().ok()) return json.status();
  return profile;
}

}  // namespace spvfit
