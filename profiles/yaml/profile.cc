#include "profiles/yaml/profile.h"

#include <vector>

#include "absl/strings/str_cat.h"
#include "profiles/yaml/formats.h"
#include "profiles/yaml/limits.h"
#include "profiles/yaml/names.h"
#include "profiles/yaml/opencl.h"
#include "profiles/yaml/removals.h"
#include "profiles/yaml/vulkan.h"
#include "support/files/paths.h"
#include "support/yaml/reader.h"

namespace spvfit {
namespace {

using Value = YamlReader::Value;

constexpr auto kKeys = std::to_array<std::string_view>(
    {"name", "description", "extends", "remove", "version", "extensions", "private_extensions",
     "capabilities", "vendor_id", "device_id", "device_type", "limits", "vulkan", "opencl"});

class ProfileReader {
 public:
  ProfileReader(std::string_view yaml, const std::string& file)
      : yaml_(file, yaml), fields_(yaml_.FieldsOf(yaml_.root(), kKeys)) {}

  absl::StatusOr<Profile> Read(const ParentLoader& load_parent) && {
    if (const Value* parent = fields_.Find("extends")) Inherit(*parent, load_parent);
    ReadIdentity();
    ReadSpirv();
    ReadOpenCl();
    const std::vector<Value> removals = ForgetRemovedValues();
    if (const Value* limits = fields_.Find("limits")) {
      for (const Value& limit : yaml_.Entries(*limits)) {
        if (profile_.opencl) {
          cl::ReadLimit(yaml_, limit, *profile_.opencl);
        } else {
          limits_.Read(limit);
        }
      }
    }
    if (const Value* vulkan = fields_.Find("vulkan"))
      ReadVulkanSection(yaml_, *vulkan, limits_, profile_);
    ApplyRemovals(yaml_, removals, profile_);
    if (fields_.Find("extends") == nullptr && !profile_.vulkan && !profile_.opencl) {
      for (const char* key : {"version", "capabilities"}) {
        if (fields_.Find(key) == nullptr)
          yaml_.Fail(yaml_.root(), absl::StrCat("the profile's mapping lacks the key '", key, "'"));
      }
    }
    if (!yaml_.status().ok()) return yaml_.status();
    return std::move(profile_);
  }

 private:
  void Inherit(const Value& value, const ParentLoader& load_parent) {
    const std::string reference = yaml_.NonEmptyText(value);
    if (!yaml_.status().ok()) return;
    auto parent = load_parent(reference);
    if (parent.ok()) {
      profile_ = std::move(*parent);
    } else if (absl::IsInvalidArgument(parent.status())) {
      yaml_.Update(parent.status());
    } else {
      yaml_.Fail(value, absl::StrCat(value.key, ": ", parent.status().message()));
    }
  }

  void ReadIdentity() {
    const Value* name = fields_.Find("name");
    profile_.name = name != nullptr ? yaml_.Text(*name) : StemOf(yaml_.file());
    const Value* description = fields_.Find("description");
    profile_.description = description != nullptr ? yaml_.Text(*description) : "";
    if (const Value* id = fields_.Find("vendor_id"))
      profile_.vendor_id = yaml_.Integer(*id, 0, UINT32_MAX);
    if (const Value* id = fields_.Find("device_id"))
      profile_.device_id = yaml_.Integer(*id, 0, UINT32_MAX);
    if (const Value* type = fields_.Find("device_type")) {
      profile_.device_type =
          static_cast<DeviceType>(yaml_.Choice(*type, "device type", kDeviceTypeNames).value_or(0));
    }
  }

  void ReadSpirv() {
    if (const Value* version = fields_.Find("version")) {
      const std::string text = yaml_.Text(*version);
      profile_.version = ParseVersion(text);
      if (!profile_.version)
        yaml_.Fail(*version, absl::StrCat("unknown SPIR-V version '", text, "'; expected 1.0 to ",
                                          ToString(LatestVersion())));
    }
    for (const Value& item : yaml_.Items(fields_.Find("capabilities"))) {
      if (const auto capability = CapabilityNames().Read(yaml_, item))
        profile_.capabilities.insert(*capability);
    }
    for (const Value& item : yaml_.Items(fields_.Find("extensions"))) {
      if (const auto extension = ExtensionNames().Read(yaml_, item))
        profile_.extensions.insert(*extension);
    }
    for (const Value& item : yaml_.Items(fields_.Find("private_extensions"))) {
      // A name that was private may be known to a later grammar.
      const std::string name = yaml_.Text(item);
      if (const auto known = FindExtension(name)) {
        profile_.extensions.insert(*known);
      } else {
        profile_.private_extensions.insert(name);
      }
    }
  }

  void ReadOpenCl() {
    const Value* section = fields_.Find("opencl");
    if (section != nullptr) cl::ReadSection(yaml_, *section, profile_.opencl);
    if (!profile_.opencl) return;
    const Value* vulkan = fields_.Find("vulkan");
    if (vulkan != nullptr) yaml_.Fail(*vulkan, "a profile is for OpenCL or for Vulkan, not both");
    if (section != nullptr && (profile_.vulkan || !profile_.limits.empty()))
      yaml_.Fail(*section,
                 "an OpenCL profile cannot extend one that has Vulkan's section or limits");
  }

  // Limits and formats are removed first, so that a file can state them again more narrowly. Gives
  // the other items of `remove`.
  std::vector<Value> ForgetRemovedValues() {
    std::vector<Value> others;
    for (const Value& item : yaml_.Items(fields_.Find("remove"))) {
      const std::string name = yaml_.Text(item);
      if (profile_.vulkan && RemoveFormat(name, profile_.vulkan->formats)) continue;
      if (const auto property = PropertyNames().Find(name)) {
        limits_.Forget(*property);
      } else if (!profile_.opencl || !cl::ReadRemoval(yaml_, item, *profile_.opencl)) {
        others.push_back(item);
      }
    }
    return others;
  }

  YamlReader yaml_;
  YamlReader::Fields fields_;
  Profile profile_;
  LimitReader limits_{yaml_, profile_};
};

}  // namespace

absl::StatusOr<Profile> ReadYamlProfile(std::string_view yaml, const std::string& file,
                                        const ParentLoader& load_parent) {
  return ProfileReader(yaml, file).Read(load_parent);
}

}  // namespace spvfit
