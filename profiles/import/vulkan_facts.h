#pragma once

#include <cstdint>
#include <string_view>

#include "profiles/model/profile.h"
#include "support/json/reader.h"

namespace spvfit {

// What a dump says about Vulkan, whatever its format.
class VulkanFacts {
 public:
  VulkanFacts() = default;
  explicit VulkanFacts(const Profile& promised);

  // `version` is packed, as by VK_MAKE_API_VERSION, or else text such as "1.3.204".
  void ReadApiVersion(JsonReader& json, const JsonReader::Value& version);
  // These pass over names that vk.xml lacks, which a newer driver may well have.
  void AddExtension(std::string_view name);
  // `structure` is any name of a feature or property struct.
  void ReadStruct(JsonReader& json, std::string_view structure, const JsonReader::Value& members);
  // A member of whichever struct the extension provides.
  void ReadMemberOfExtension(JsonReader& json, std::string_view extension, std::string_view member,
                             const JsonReader::Value& value);
  // VkPhysicalDeviceProperties, with its limits.
  void ReadDeviceProperties(JsonReader& json, const JsonReader::Value& members);
  // VkFormatProperties or a later form of it. `format` is a VkFormat's name, or its number as text.
  void ReadFormat(JsonReader& json, std::string_view format, const JsonReader::Value& members);

  // Keeps what either set of facts offers: both are true of the target.
  void Add(const VulkanFacts& other);
  // Keeps what both sets of facts offer: only one of them may be true of the target.
  void KeepShared(const VulkanFacts& other);

  // What was not said is unknown, if the device's version or extensions provide for it.
  Profile AsDevice() const;
  // What was not said is not offered, beyond what Vulkan itself requires.
  Profile AsRequirements() const;

 private:
  bool ReadMember(JsonReader& json, std::string_view canonical, std::string_view member,
                  const JsonReader::Value& value);
  void ReadProperty(JsonReader& json, vk::Property property, const JsonReader::Value& value);
  void Raise(vk::Property property, int64_t value);
  Profile Stated() const;

  // Holds only the device's name, identifiers and type.
  Profile identity_;
  VulkanProfile vulkan_;
  // The features that the dump states, whether as true or as false.
  vk::FeatureSet mentioned_;
  StatedLimits properties_;
  // Tools leave out the formats that a device lacks, so a dump that lists any format covers all.
  bool lists_formats_ = false;
};

}  // namespace spvfit
