// What a module needs of Vulkan, as values that outlive the module.
#pragma once

#include <cstdint>
#include <string>
#include <tuple>
#include <vector>

#include "profiles/vulkan/registry.h"

namespace spvfit {

struct VulkanNeeds {
  // A condition that can pass between processes. The default one is always met.
  struct Condition : vk::Condition {
    // NOLINTNEXTLINE(*-explicit-*): it adds nothing to its base
    Condition(vk::Condition condition = Api(0)) : vk::Condition(condition) {}

    auto Fields() { return std::tie(kind, index, bits); }
  };

  struct Choice {
    std::vector<Condition> any_of;
    // It binds only a device that meets this.
    Condition only_if;

    auto Fields() { return std::tie(any_of, only_if); }
    friend auto operator<=>(const Choice&, const Choice&) = default;
  };

  // A negative value is for a lower bound, such as minTexelOffset.
  struct Limit {
    vk::Property property{};
    int64_t value = 0;

    auto Fields() { return std::tie(property, value); }
  };

  // What no one value of a device settles, so that the application must look into it.
  struct Caveat {
    std::string subject;
    std::string message;

    auto Fields() { return std::tie(subject, message); }
    friend auto operator<=>(const Caveat&, const Caveat&) = default;
  };

  std::vector<Choice> choices;
  std::vector<Limit> limits;
  std::vector<Caveat> caveats;

  auto Fields() { return std::tie(choices, limits, caveats); }
};

}  // namespace spvfit
