#include "rules/validate/vulkan_validation.h"

#include <algorithm>
#include <array>
#include <ranges>

#include "profiles/vulkan/versions.h"
#include "rules/edit/edit.h"
#include "rules/validate/validation.h"

namespace spvfit {
namespace {

using vk::Condition;
using vk::Feature;

// A rule that a device can lift, and the validator's option for it.
struct Relaxation {
  bool ValidationOptions::* option;
  std::vector<Condition> any_of;
  std::string_view what;
};

// The most demanding first, so that it is the first that a module is tried without.
const std::vector<Relaxation>& Relaxations() {
  static const std::vector<Relaxation> kAll = {
      {&ValidationOptions::any_width_bitwise,
       {Feature::maintenance9},
       "a bit operation on a type that is not 32 bits wide"},
      {&ValidationOptions::offset_texture_operand,
       {Feature::maintenance8},
       "a run-time texel offset outside a gather"},
      {&ValidationOptions::workgroup_scalar_block_layout,
       {Feature::workgroupMemoryExplicitLayoutScalarBlockLayout},
       "a Workgroup block in scalar layout"},
      {&ValidationOptions::scalar_block_layout,
       {Feature::scalarBlockLayout},
       "a block in scalar layout"},
      {&ValidationOptions::uniform_buffer_standard_layout,
       {Feature::uniformBufferStandardLayout, Feature::scalarBlockLayout},
       "a uniform block in std430 layout"},
      {&ValidationOptions::relaxed_block_layout,
       {vk::Extension::KHR_relaxed_block_layout, Condition::Api(1), Feature::scalarBlockLayout},
       "a block in relaxed layout"},
  };
  return kAll;
}

ValidationOptions Strictest(Version version) {
  // Vulkan 1.3's validation allows LocalSizeId whatever the options, so a device pass judges that.
  return {.vulkan_minor = vk::LowestApiMinor(version), .local_size_id = true};
}

// The rules about capabilities name this cause themselves.
bool IsForbiddenCapability(Instruction it) {
  return it.is(Op::OpCapability) &&
         std::ranges::count(vk::CapabilityEnables(), it.arg<Capability>(0),
                            &vk::Enable<Capability>::enabled) == 0;
}

class Prober {
 public:
  Prober(const Module& module, const Names& added)
      : module_(module),
        added_(added),
        words_(ApplyToWords(module_, {.add = added_})),
        strictest_(Strictest(module_.version())) {}

  // Most modules pass as they are, or with the least demanding of the layout features.
  std::optional<VulkanValidity> TryLayouts() && {
    if (Passes(strictest_)) return VulkanValidity();
    for (const Relaxation& relaxation :
         Relaxations() | std::views::reverse | std::views::take(kLayouts)) {
      ValidationOptions options = strictest_;
      options.*relaxation.option = true;
      if (relaxation.option == &ValidationOptions::relaxed_block_layout &&
          strictest_.vulkan_minor != 0)
        continue;
      // On Vulkan 1.0 the other two together may do instead.
      if (relaxation.option == &ValidationOptions::scalar_block_layout &&
          strictest_.vulkan_minor == 0)
        break;
      if (!Passes(options)) continue;
      AddNeed(relaxation.any_of, relaxation.what, strictest_);
      return std::move(result_);
    }
    return std::nullopt;
  }

  VulkanValidity TryEverything() && {
    Search();
    return std::move(result_);
  }

 private:
  static constexpr size_t kLayouts = 3;

  bool Passes(const ValidationOptions& options) const { return !Validate(words_, options); }

  // Starts with everything allowed, and takes away whatever the module can do without.
  void Search() {
    ValidationOptions options = strictest_;
    for (const Relaxation& relaxation : Relaxations()) options.*relaxation.option = true;
    if (!Passes(options) && !RaiseVersion(options)) return;
    for (const Relaxation& relaxation : Relaxations()) {
      options.*relaxation.option = false;
      if (Passes(options)) continue;
      AddNeed(relaxation.any_of, relaxation.what, options);
      options.*relaxation.option = true;
    }
  }

  bool RaiseVersion(ValidationOptions& options) {
    const ValidationOptions lowest = options;
    options.vulkan_minor = vk::LatestApiMinor();
    if (!Passes(options)) {
      const std::optional<Fault> fault = FindFault(module_, added_, options);
      if (fault && !IsForbiddenCapability(module_.At(fault->site)))
        result_.faults = WithLaterFaults(module_, added_, options, *fault);
      return false;
    }
    int minor = lowest.vulkan_minor.value_or(0) + 1;
    for (options.vulkan_minor = minor; !Passes(options); options.vulkan_minor = minor) ++minor;
    AddNeed({Condition::Api(minor)}, "a rule of validation that a later version lifts", lowest);
    return true;
  }

  void AddNeed(std::vector<Condition> any_of, std::string_view what,
               const ValidationOptions& failing) {
    result_.lifted.push_back({std::move(any_of), std::string(what),
                              FindFault(module_, added_, failing).value_or(Fault())});
  }

  const Module& module_;
  Names added_;
  std::vector<uint32_t> words_;
  ValidationOptions strictest_;
  VulkanValidity result_;
};

}  // namespace

ValidationOptions MostLenientVulkan() {
  ValidationOptions options = {.vulkan_minor = vk::LatestApiMinor(), .local_size_id = true};
  for (const Relaxation& relaxation : Relaxations()) options.*relaxation.option = true;
  return options;
}

std::optional<VulkanValidity> ValidateUsualVulkan(const Module& module, const Names& added) {
  return Prober(module, added).TryLayouts();
}

VulkanValidity ValidateUnusualVulkan(const Module& module, const Names& added) {
  return Prober(module, added).TryEverything();
}

}  // namespace spvfit
