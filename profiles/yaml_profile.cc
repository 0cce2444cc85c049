#include "profiles/yaml_profile.h"

#include <filesystem>
#include <vector>

#include "absl/strings/str_cat.h"
#include "support/text.h"
#include "support/yaml_reader.h"

namespace spvfit {
namespace {

using Value = YamlReader::Value;

constexpr auto kKeys = std::to_array<std::string_view>(
    {"name", "description", "extends", "remove", "version", "extensions", "private_extensions",
     "capabilities", "vendor_id", "device_id", "device_type", "limits"});

// The primary names in dense order, and then the aliases.
std::vector<std::string_view> CapabilityNames() {
  std::vector<std::string_view> names;
  for (const Token& token : AllCapabilities()) names.push_back(token.name());
  for (const CapabilityAlias& alias : CapabilityAliases()) names.push_back(alias.name);
  return names;
}

std::vector<std::string_view> ExtensionNames() {
  std::vector<std::string_view> names;
  for (size_t i = 0; i < kExtensionCount; ++i) names.push_back(NameOf(static_cast<Extension>(i)));
  return names;
}

class ProfileReader {
 public:
  ProfileReader(std::string_view yaml, const std::string& file)
      : yaml_(file, yaml), fields_(yaml_.FieldsOf(yaml_.root(), kKeys)) {}

  StatusOr<Profile> Read(const ParentLoader& load_parent) && {
    if (const Value* parent = fields_.Find("extends")) Inherit(*parent, load_parent);
    ReadIdentity();
    ReadSpirv();
    if (const Value* limits = fields_.Find("limits")) {
      for (const Value& limit : yaml_.Entries(*limits)) ReadLimit(limit);
    }
    ReadRemovals();
    if (fields_.Find("extends") == nullptr) {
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
    const std::string reference = yaml_.Text(value);
    if (!yaml_.status().ok()) return;
    auto parent = load_parent(reference);
    if (parent.ok()) {
      profile_ = std::move(*parent);
    } else if (parent.status().code() == Status::kInvalid) {
      yaml_.Update(parent.status());
    } else {
      yaml_.Fail(value, absl::StrCat(value.key, ": ", parent.status().message()));
    }
  }

  void ReadIdentity() {
    const Value* name = fields_.Find("name");
    profile_.name =
        name != nullptr ? yaml_.Text(*name) : std::filesystem::path(yaml_.file()).stem().string();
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

  std::optional<Capability> ReadCapability(const Value& item) {
    const auto index = yaml_.Choice(item, "capability", capability_names_);
    if (!index) return std::nullopt;
    return *index < kCapabilityCount ? DenseIndex<Capability>::At(*index)
                                     : CapabilityAliases()[*index - kCapabilityCount].capability;
  }

  std::optional<Extension> ReadExtension(const Value& item) {
    const auto index = yaml_.Choice(item, "extension", extension_names_);
    return index ? std::optional(static_cast<Extension>(*index)) : std::nullopt;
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
      if (const auto capability = ReadCapability(item)) profile_.capabilities.insert(*capability);
    }
    for (const Value& item : yaml_.Items(fields_.Find("extensions"))) {
      if (const auto extension = ReadExtension(item)) profile_.extensions.insert(*extension);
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

  void ReadLimit(const Value& entry) {
    std::vector<std::string_view> names;
    for (const vk::PropertyInfo& info : vk::AllProperties()) names.push_back(info.name);
    const auto index = yaml_.Choice({YAML::Node(entry.key), entry.key, entry.line}, "limit", names);
    if (!index) return;
    const vk::PropertyInfo& info = vk::AllProperties()[*index];
    const std::vector<Value> values = info.axes == 1 ? std::vector{entry} : yaml_.Items(&entry);
    if (values.size() != info.axes) {
      yaml_.Fail(entry, absl::StrCat(entry.key, " must be a list of ", info.axes,
                                     " numbers, one for each axis"));
      return;
    }
    const int64_t min = info.type == vk::PropertyType::kSigned ? INT32_MIN : 0;
    for (size_t axis = 0; axis < values.size(); ++axis) {
      profile_.limits[vk::OnAxis(static_cast<vk::Property>(*index), axis)] =
          yaml_.Integer(values[axis], min, INT64_MAX);
    }
  }

  void ReadRemovals() {
    std::vector<std::pair<Value, Capability>> removed;
    for (const Value& item : yaml_.Items(fields_.Find("remove"))) {
      const std::string name = yaml_.Text(item);
      if (profile_.private_extensions.erase(name) != 0) continue;
      if (Folded(name).starts_with("spv")) {
        if (const auto extension = ReadExtension(item)) RemoveExtension(item, *extension);
      } else if (const auto capability = ReadCapability(item)) {
        // What it implied stays, unless that is removed too.
        if (profile_.capabilities.contains(*capability))
          profile_.capabilities |= ImpliedBy(*capability);
        removed.emplace_back(item, *capability);
      }
    }
    for (const auto& [item, capability] : removed) profile_.capabilities.erase(capability);
    for (const auto& [item, capability] : removed) {
      for (const Capability other : profile_.capabilities) {
        if (ImpliedBy(other).contains(capability)) {
          yaml_.Fail(item, absl::StrCat("cannot remove ", NameOf(capability), ", which ",
                                        NameOf(other), " implies"));
        }
      }
    }
  }

  void RemoveExtension(const Value& item, Extension extension) {
    profile_.extensions.erase(extension);
    if (const Version core = InfoOf(extension).absorbed_in; core <= profile_.version) {
      yaml_.Fail(item, absl::StrCat("cannot remove ", NameOf(extension),
                                    ", which is part of SPIR-V ", ToString(core)));
    }
  }

  YamlReader yaml_;
  YamlReader::Fields fields_;
  Profile profile_;
  std::vector<std::string_view> capability_names_ = CapabilityNames();
  std::vector<std::string_view> extension_names_ = ExtensionNames();
};

}  // namespace

StatusOr<Profile> ReadYamlProfile(std::string_view yaml, const std::string& file,
                                  const ParentLoader& load_parent) {
  return ProfileReader(yaml, file).Read(load_parent);
}

}  // namespace spvfit
