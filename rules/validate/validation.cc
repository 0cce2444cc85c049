#include "rules/validate/validation.h"

#include <algorithm>

#include "analyzer/query/reach.h"
#include "rules/edit/edit.h"
#include "rules/validate/vulkan_validation.h"

namespace spvfit {
namespace {

// Each further function costs a run of the validator over the whole module.
size_t MostFaults(const Module& module) {
  constexpr size_t kMostFaults = 20;
  constexpr size_t kMostWordsToRead = 4'000'000;
  return std::clamp<size_t>(kMostWordsToRead / module.words().size(), 2, kMostFaults);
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
    // Later faults might be the version's too, and telling that apart takes more runs.
    if (!HasRightVersion()) return {.faults = {*fault}};
    return {.faults = WithLaterFaults(module_, comparison.missing, options_, *fault)};
  }

 private:
  bool Passes(const Names& added) const {
    return !(added.empty() ? Validate(module_.words(), options_)
                           : Validate(ApplyToWords(module_, {.add = added}), options_));
  }

  bool HasRightVersion() const {
    const Version declared = analysis_.declared.version;
    return analysis_.needed.version <= declared && declared <= analysis_.needed.max_version;
  }

  // Whether a fault is only that the module has the wrong version for its instructions.
  bool IsAboutVersion(const Fault& fault) const {
    const Triple& needed = analysis_.needed;
    const Version declared = analysis_.declared.version;
    if (HasRightVersion()) return false;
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

std::optional<Fault> FindFault(const Module& module, const Rewritten& copy,
                               ValidationOptions options) {
  options.friendly_names = true;
  const auto fault = Validate(copy.words, options);
  if (!fault) return std::nullopt;
  return Fault{.message = fault->message,
               .site = module.SiteOf(copy.OriginOf(fault->instruction_index))};
}

std::optional<Fault> FindFault(const Module& module, const Names& added,
                               const ValidationOptions& options) {
  return FindFault(module, WithEmptyBodies(module, added, {}), options);
}

std::vector<Fault> WithLaterFaults(const Module& module, const Names& added,
                                   const ValidationOptions& options, Fault first) {
  std::vector<Fault> faults = {std::move(first)};
  std::vector<NodeIndex> emptied;
  const auto owner_of = [&](const Fault& fault) {
    return fault.site ? OwnerOf(module, module.At(fault.site)) : kNoNode;
  };
  while (faults.size() < MostFaults(module)) {
    const NodeIndex owner = owner_of(faults.back());
    if (owner == kNoNode || !module.NodeHead(owner).is(Op::OpFunction)) break;
    emptied.push_back(owner);
    auto next = FindFault(module, WithEmptyBodies(module, added, emptied), options);
    // A fault with no place, or in a function that is now empty, may be an old one or our own.
    if (!next || owner_of(*next) == kNoNode || std::ranges::count(emptied, owner_of(*next)) != 0)
      break;
    faults.push_back(*std::move(next));
  }
  std::ranges::sort(faults, {}, &Fault::site);
  return faults;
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
