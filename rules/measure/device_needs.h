// What a module asks of a device beyond its declarations, worked out with no device in mind.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "analyzer/module/module.h"
#include "analyzer/values/amount.h"
#include "profiles/model/target.h"

namespace spvfit {

// One variable's share of an amount.
struct Term {
  Instruction variable;
  Amount amount;
};

// A larger limit that a device with a feature allows, if the application asks for it.
struct Relief {
  vk::Feature feature;
  vk::Property limit;
  // What the application must do.
  std::string_view help;
};

// "main uses 33,024 bytes of shared memory; maxComputeSharedMemorySize is 16,384".
struct LimitNeed {
  // Vulkan's limits bind plain targets too, and OpenCL's only its own.
  std::variant<vk::Property, cl::Limit> limit;
  Amount amount;
  // What the amount counts, to follow a number: "bytes of shared memory".
  std::string_view unit;
  std::string_view vuid;
  Instruction site;
  // The need is for minus `amount`, and the limit is a lower bound: minTexelOffset, say.
  bool negative = false;
  // No rule of the specification enforces the limit, so breaking it is only a warning.
  bool advisory = false;
  // What an implementation that pads could use; over the limit, it is only a warning.
  std::optional<Amount> worst_case;
  std::optional<Relief> relief;
  std::vector<Term> terms;
  // How the amount comes about, where terms do not show it: "8 x 8 x 8 = 512".
  std::string arithmetic;
  // Constants and types that it is computed from, beyond those of the terms.
  std::vector<Id> inputs;
  const EntryPoint* entry_point = nullptr;

  int64_t value() const { return negative ? -amount.value() : amount.value(); }
  std::string LimitName() const;
};

// "a 64-bit atomic on a buffer needs shaderBufferInt64Atomics". Only Vulkan targets judge it.
struct FeatureNeed {
  // The first is the finding's subject.
  std::vector<vk::Condition> any_of;
  // A noun phrase.
  std::string what;
  std::string_view vuid;
  Instruction site;
  // The need binds only devices that meet this: VK_KHR_portability_subset, say.
  std::optional<vk::Condition> only_if;
  // Variables to list by name.
  std::vector<Instruction> variables;
  // Another way out than a better device.
  std::string_view help;
  const EntryPoint* entry_point = nullptr;
};

// "a write to a 3D image needs __opencl_c_3d_image_writes". Only OpenCL targets judge it.
struct OptionNeed {
  // A feature or extension.
  std::string option;
  // A noun phrase.
  std::string_view what;
  // The capability that signals it coarsely.
  Capability refines;
  Instruction site;
  const EntryPoint* entry_point = nullptr;
};

// A rule of Vulkan's that the module breaks on every device, and that SPIRV-Tools does not check.
struct VulkanBreach {
  std::string message;
  std::string_view vuid;
  Instruction site;
  // Stays null for a data graph.
  const EntryPoint* entry_point = nullptr;
};

// How a target falls short of a JointNeed.
struct Shortfall {
  std::string subject;
  std::string message;
  // The profile, or a constant that cannot be folded, leaves it open.
  bool unknown = false;
  std::optional<int64_t> needed;
  std::optional<int64_t> allowed;
  // In place of the need's own.
  std::string_view vuid;
  // Set if the target falls short only for want of this.
  std::optional<vk::Condition> lacks;
};

// A need that joins several of a device's values: a matrix shape, or a size that is rounded to the
// device's granularity. Only Vulkan targets judge it. `judge` holds its own copy of what it needs.
struct JointNeed {
  std::function<std::optional<Shortfall>(const Target&)> judge;
  std::string_view vuid;
  Instruction site;
  // Constants and types that it is computed from.
  std::vector<Id> inputs;
  const EntryPoint* entry_point = nullptr;
};

// Passes leave `entry_point` null; whatever runs them fills it in.
struct DeviceNeeds {
  std::vector<LimitNeed> limits;
  std::vector<FeatureNeed> features;
  std::vector<VulkanBreach> breaches;
  std::vector<JointNeed> joint;
  std::vector<OptionNeed> options;

  // Keeps only the first of a feature's needs for one rule, since passes visit many instructions.
  void Require(std::initializer_list<vk::Condition> any_of, std::string_view what,
               std::string_view vuid, Instruction site);
};

}  // namespace spvfit
