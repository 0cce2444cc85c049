#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "profiles/model/profile.h"

namespace spvfit {

// From worst to best.
enum class Offer : uint8_t { kNo, kUnknown, kYes };

enum class Api : uint8_t { kPlain, kVulkan, kOpenCl };

// What a profile says of a limit or other property.
struct PropertyValue {
  // What the target is sure to offer. Empty and exact where the target has no such limit: a plain
  // profile that does not state it, or a device without the feature that it belongs to.
  std::optional<int64_t> guaranteed;
  // False where the profile's source did not say, so that the device may offer more.
  bool exact = true;

  friend bool operator==(const PropertyValue&, const PropertyValue&) = default;
};

// A PropertyValue for every property, in a third of the memory that an array of them takes.
class PropertyValues {
 public:
  PropertyValue Get(vk::Property property) const {
    PropertyValue value = {.exact = !inexact_.contains(property)};
    if (guaranteed_.contains(property)) value.guaranteed = numbers_[static_cast<size_t>(property)];
    return value;
  }
  void Set(vk::Property property, PropertyValue value) {
    numbers_[static_cast<size_t>(property)] = value.guaranteed.value_or(0);
    value.guaranteed ? guaranteed_.insert(property) : guaranteed_.erase(property);
    value.exact ? inexact_.erase(property) : inexact_.insert(property);
  }
  void MakeInexact(const vk::PropertySet& properties) { inexact_ |= properties; }

 private:
  vk::PropertySet guaranteed_;
  vk::PropertySet inexact_;
  std::vector<int64_t> numbers_ = std::vector<int64_t>(vk::kPropertyCount);
};

// All that a profile offers, in a form that is quick to ask.
class Target {
 public:
  explicit Target(Profile profile);

  const Profile& profile() const { return profile_; }
  const std::string& name() const { return profile_.name; }
  Api api() const;

  // The highest SPIR-V version.
  Version version() const { return version_; }
  Offer Offers(Capability capability) const { return capabilities_.Of(capability); }
  Offer Offers(Extension extension) const { return extensions_.Of(extension); }
  // Only a Vulkan target offers formats.
  Offer Offers(vk::FormatUse use) const { return formats_.Of(use); }

  // Whether a Vulkan target has a version, an extension, a feature or a bit of a property.
  Offer Meets(vk::Condition condition) const;

  // A plain profile's three defaults are Vulkan's, so kernels do not have them.
  PropertyValue ValueOf(vk::Property property, bool for_kernel = false) const;

 private:
  template <typename Set>
  struct Offered {
    Set yes;
    Set unknown;

    template <typename T>
    Offer Of(T item) const {
      if (yes.contains(item)) return Offer::kYes;
      return unknown.contains(item) ? Offer::kUnknown : Offer::kNo;
    }
    template <typename T>
    void Add(T item, Offer offer) {
      if (offer != Offer::kNo) (offer == Offer::kYes ? yes : unknown).insert(item);
    }
  };

  void ResolvePlain();
  void ResolveVulkan();
  void ResolveFormats();
  void ResolveOpenCl();

  Profile profile_;
  Version version_;
  Offered<CapabilitySet> capabilities_;
  Offered<ExtensionSet> extensions_;
  Offered<vk::FeatureSet> features_;
  Offered<vk::FormatUseSet> formats_;
  PropertyValues properties_;
};

}  // namespace spvfit
