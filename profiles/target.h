#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "profiles/profile.h"

namespace spvfit {

// All that a profile offers, in a form that is quick to ask.
class Target {
 public:
  explicit Target(Profile profile);

  const Profile& profile() const { return profile_; }
  const std::string& name() const { return profile_.name; }

  // The highest SPIR-V version.
  Version version() const { return version_; }
  bool Offers(Capability capability) const { return capabilities_.contains(capability); }
  bool Offers(Extension extension) const { return extensions_.contains(extension); }

  // Empty if the profile does not bound it. The defaults are Vulkan's, so kernels have none.
  std::optional<int64_t> Limit(vk::Property limit, bool for_kernel) const;

 private:
  Profile profile_;
  Version version_;
  CapabilitySet capabilities_;
  ExtensionSet extensions_;
};

}  // namespace spvfit
