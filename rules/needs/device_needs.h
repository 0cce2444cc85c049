#pragma once

// What an entry point asks of a device beyond the module's declarations.

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "profiles/opencl/section.h"
#include "profiles/vulkan/formats.h"
#include "profiles/vulkan/registry.h"
#include "rules/needs/derivation.h"
#include "rules/needs/group_fault.h"
#include "rules/needs/joint_needs.h"
#include "rules/needs/stage_needs.h"
#include "rules/needs/validity.h"

namespace spvfit {

// A larger limit that a device with a feature allows, if the application asks for it.
struct Relief {
  vk::Feature feature{};
  vk::Property limit{};
  // What the application must do.
  std::string help;

  friend bool operator==(const Relief&, const Relief&) = default;
};

// An amount of another limit, or of the same limit, that has the same cause as some need. One cause
// gives one error, so that need is judged only where this amount is allowed.
struct PriorLimit {
  vk::Property limit{};
  Amount amount;
  std::optional<Relief> relief;

  friend bool operator==(const PriorLimit&, const PriorLimit&) = default;
};

// "main uses 33,024 bytes of shared memory; maxComputeSharedMemorySize is 16,384".
struct LimitNeed {
  // Vulkan's limits bind plain targets too, and OpenCL's only its own.
  std::variant<vk::Property, cl::Limit> limit;
  Amount amount;
  // What the amount counts, to follow a number: "bytes of shared memory".
  std::string unit;
  std::string vuid;
  Site site;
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
  // Why some would count `worst_case`, if the reason is not padding.
  std::string worst_case_reason;
  std::optional<PriorLimit> prior;
  // The limit does not bind a device with this feature.
  std::optional<vk::Feature> lifted_by;
  // The first format of lock file that records such a need.
  int since_format = 1;
  // Of a pipeline's need: the stages that bring it about. The first is at `site`.
  std::vector<Side> sides;

  int64_t value() const { return negative ? -amount.value() : amount.value(); }
  std::string LimitName() const;
  Derivation derivation() const { return {arithmetic, inputs, terms, unit.starts_with("bytes")}; }

  friend bool operator==(const LimitNeed&, const LimitNeed&) = default;
};

// "a 64-bit atomic on a buffer needs shaderBufferInt64Atomics". Only Vulkan targets judge it.
struct FeatureNeed {
  // The first is the finding's subject.
  std::vector<vk::Condition> any_of;
  // A noun phrase.
  std::string what;
  std::string vuid;
  Site site;
  // The need binds only devices that meet this: VK_KHR_portability_subset, say.
  std::optional<vk::Condition> only_if;
  // Variables to list by name.
  std::vector<Site> variables;
  // Another way out than a better device.
  std::string help;
  // Without the feature the module is valid but cannot do its job, so lacking it is only a warning.
  bool advisory = false;
  // A device that has this limit does without the feature.
  std::optional<vk::Property> unless_limit;
  // Of a pipeline's need: the stages that bring it about. The first is at `site`.
  std::vector<Side> sides;

  friend bool operator==(const FeatureNeed&, const FeatureNeed&) = default;
};

// "a storage image needs VK_FORMAT_R8_UNORM". Only Vulkan targets judge it.
struct FormatNeed {
  vk::FormatUse use;
  Site site;
  // Variables to list by name.
  std::vector<Site> variables;

  // "a storage image", "an atomic on a storage texel buffer".
  std::string_view what() const;
  std::string_view vuid() const;

  friend bool operator==(const FormatNeed&, const FormatNeed&) = default;
};

// "a write to a 3D image needs __opencl_c_3d_image_writes". Only OpenCL targets judge it.
struct OptionNeed {
  // Features or extensions. The first is the finding's subject.
  std::vector<std::string> any_of;
  // A noun phrase.
  std::string what;
  // The capability that signals it coarsely, if any.
  std::optional<Capability> refines;
  Site site;
  // False where every Level Zero device meets the need, whatever its options.
  bool binds_level_zero = true;
  // A device that offers `refines` meets the need too.
  bool is_met_by_capability = false;
  // It rests on a value that is known only at run time, so a device without it may still do.
  bool is_uncertain = false;

  friend bool operator==(const OptionNeed&, const OptionNeed&) = default;
};

// "main requires sub-groups of 16", from the SubgroupSize execution mode. Only OpenCL targets judge
// it.
struct SubGroupSizeNeed {
  uint32_t size = 0;
  Site site;

  friend bool operator==(const SubGroupSizeNeed&, const SubGroupSizeNeed&) = default;
};

// Those of one entry point, or of a library, under one variant.
struct DeviceNeeds {
  std::vector<LimitNeed> limits;
  std::vector<FeatureNeed> features;
  // Rules of Vulkan's that it breaks on every device, and that SPIRV-Tools does not check.
  std::vector<Fault> faults;
  std::vector<FormatNeed> formats;
  std::vector<JointNeed> joint;
  std::vector<OptionNeed> options;
  std::optional<SubGroupSizeNeed> sub_group_size;
  // Needs that bind only once the application enables their `only_if`, which another module may
  // make it do. They keep no device out, so only a plan for several modules reads them.
  std::vector<FeatureNeed> conditional;
  std::vector<OpenClFault> opencl_faults;
  // Empty unless ExtractOptions asked for it.
  std::optional<StageNeeds> stage;

  // Keeps only the first of a feature's needs for one rule, since passes visit many instructions.
  void Require(std::initializer_list<vk::Condition> any_of, std::string_view what,
               std::string_view vuid, Site site);

  friend bool operator==(const DeviceNeeds&, const DeviceNeeds&) = default;
};

}  // namespace spvfit
