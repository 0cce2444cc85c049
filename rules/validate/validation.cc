#include "rules/validate/validation.h"

#include <algorithm>

#include "rules/edit/edit.h"
#include "rules/validate/vulkan_validation.h"

namespace spvfit {
namespace {

// Declarations lead the module, so the added ones shift every later instruction alike.
Site SiteOf(const Module& module, const ValidatorFault& fault, const Names& added) {
  const size_t shift = added.List().size();
  if (!fault.instruction_index || *fault.instruction_index < shift) return {};
  Instruction it = module.First();
  for (size_t i = shift; i < *fault.instruction_index && it; ++i) it = module.Next(it);
  return module.SiteOf(it);
}

class SpirvValidator {
 public:
  SpirvValidator(const Analysis& analysis, bool for_vulkan)
      : analysis_(analysis), module_(analysis.module), options_(SpirvRules(for_vulkan)) {}

  SpirvValidity Run() const {
    const Comparison& comparison = analysis_.comparison;
    if (Passes(comparison.required)) return {};
    const std::optional<Fault> fault = FindFault(module_, comparison.missing, options_);
    if (!fault) return {.enforced = Enforced()};
    if (IsAboutVersion(*fault)) return {.version_enforced = true};
    return {.faults = {*fault}};
  }

 private:
  bool Passes(const Names& added) const {
    return !(added.empty() ? Validate(module_.words(), options_)
                           : Validate(ApplyToWords(module_, {.add = added}), options_));
  }

  // Whether a fault is only that the module has the wrong version for its instructions.
  bool IsAboutVersion(const Fault& fault) const {
    const Triple& needed = analysis_.needed;
    const Version declared = analysis_.declared.version;
    if (needed.version <= declared && declared <= needed.max_version) return false;
    const NeedList& list = analysis_.need_list;
    const bool at_same_site = std::ranges::any_of(list.entries(), [&](const NeedEntry& entry) {
      const Requirement& requirement = list.distinct()[entry.need].requirement;
      return entry.site == module_.At(fault.site) &&
             (requirement.min_version > declared || requirement.max_version < declared);
    });
    if (at_same_site) return true;
    std::vector<uint32_t> words = ApplyToWords(module_, {.add = analysis_.comparison.missing});
    const auto before = Validate(words, options_);
    SetVersion(words, needed.version > declared ? needed.version : needed.max_version);
    return (before && before->about_version) || !Validate(words, options_);
  }

  // Which of the declarations that compilers often omit the validator insists on.
  Names Enforced() const {
    const Comparison& comparison = analysis_.comparison;
    const Names omitted = comparison.missing - comparison.required;
    Names enforced;
    const auto try_without = [&](const Names& name) {
      if (!Passes(comparison.missing - name)) enforced = enforced | name;
    };
    for (const Capability it : omitted.capabilities) try_without({.capabilities = {it}});
    for (const Extension it : omitted.extensions) try_without({.extensions = {it}});
    // Each of several may stand in for the others.
    return enforced.empty() ? omitted : enforced;
  }

  const Analysis& analysis_;
  const Module& module_;
  ValidationOptions options_;
};

VulkanValidity ValidateForVulkan(const Analysis& analysis) {
  const Comparison& comparison = analysis.comparison;
  if (auto usual = ValidateUsualVulkan(analysis.module, comparison.required))
    return *std::move(usual);
  SpirvValidity spirv = SpirvValidator(analysis, /*for_vulkan=*/true).Run();
  VulkanValidity vulkan;
  if (spirv.faults.empty() && !spirv.version_enforced)
    vulkan = ValidateUnusualVulkan(analysis.module, comparison.missing);
  vulkan.spirv = std::move(spirv);
  return vulkan;
}

}  // namespace

std::optional<Fault> FindFault(const Module& module, const Names& added,
                               ValidationOptions options) {
  options.friendly_names = true;
  const auto fault = Validate(ApplyToWords(module, {.add = added}), options);
  if (!fault) return std::nullopt;
  return Fault{.message = fault->message, .site = SiteOf(module, *fault, added)};
}

Validity ValidateModule(const Analysis& analysis, bool for_vulkan) {
  // The validator would reject what it does not know, and that says nothing about the module.
  if (!analysis.module.unknown_tokens().empty()) return {};
  // Only the layout behind a physical pointer can tell the two APIs apart, and validation is
  // costly.
  const bool may_differ =
      analysis.declared.addressing_model == spv::AddressingModel::PhysicalStorageBuffer64;

  Validity validity;
  if (for_vulkan && !analysis.declared.is_kernel) {
    validity.vulkan = ValidateForVulkan(analysis);
    validity.universal = validity.vulkan->spirv;
    if (!may_differ || validity.vulkan == VulkanValidity()) return validity;
  }
  validity.universal = SpirvValidator(analysis, /*for_vulkan=*/false).Run();
  // The finding can then say whether Vulkan would allow the module.
  if (may_differ && !validity.vulkan && !validity.universal.faults.empty())
    validity.vulkan = ValidateForVulkan(analysis);
  return validity;
}

}  // namespace spvfit
