// What an application must enable and query, at one version of Vulkan, for all of some modules.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "profiles/model/profile.h"
#include "profiles/vulkan/creation.h"
#include "rules/needs/module_needs.h"

namespace spvfit {

struct DevicePlan {
  // Positions among the needs that the plan was made from.
  using Askers = std::set<size_t>;

  struct Origin {
    Askers modules;
    // If no module needs the thing itself: what they do need, that depends on it.
    vk::Conditions dependents;
  };

  struct Extension {
    vk::Extension extension;
    Origin origin;
  };

  struct Feature {
    vk::Feature feature;
    vk::Slot slot;
    // Every device with the plan's version and extensions has it. It must be enabled all the same.
    bool guaranteed;
    Origin origin;
  };

  // The larger limit of update-after-bind layouts, which will do in place of the usual one.
  struct AfterBind {
    vk::Property property;
    vk::Slot slot;
    vk::Feature feature;
  };

  // A mask has one for each need of its bits. A limit has one, with the modules that ask the most.
  struct Property {
    vk::Property property;
    vk::Slot slot;
    int64_t value;
    // Every device with the plan's version, extensions and features reaches the value.
    bool guaranteed;
    Askers modules;
    std::optional<AfterBind> after_bind;
  };

  struct Format {
    vk::FormatUse use;
    // Every device with the plan's version and features allows the use.
    bool guaranteed;
    Askers modules;
  };

  // What no one value of a device settles, so that the application must look into it.
  struct Caveat {
    std::string subject;
    std::string message;
    Askers modules;
  };

  // Two parts of the plan that one device cannot have, so that there is no right plan.
  struct Conflict {
    vk::Condition one;
    vk::Condition other;
    std::string vuid;
    Askers of_one;
    Askers of_other;
    // In place of excluding the other, the one calls for it, and the version cannot have it.
    bool other_is_out_of_reach = false;
  };

  int api_minor = 0;
  std::vector<Extension> instance_extensions;
  std::vector<Extension> device_extensions;
  // The members of one struct are consecutive.
  std::vector<Feature> features;
  std::vector<Property> properties;
  // The uses of one format are consecutive.
  std::vector<Format> formats;
  std::vector<Caveat> caveats;
  std::vector<Conflict> conflicts;
  // What to enable as well on a device that reaches some property only by its `after_bind`.
  std::vector<Extension> after_bind_extensions;
  std::vector<Feature> after_bind_features;
};

// Each module must be within reach of the version: KeepObstacles() must leave it no error. Its
// needs are the most that any variant asks.
DevicePlan PlanDevice(std::span<const ModuleNeeds* const> modules, int api_minor);

// The least device that meets a plan. It states only the properties and formats that are not
// guaranteed.
Profile ProfileOf(const DevicePlan& plan);

}  // namespace spvfit
