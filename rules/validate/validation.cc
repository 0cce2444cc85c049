#include "rules/validate/validation.h"

#include <algorithm>

#include "rules/edit/edit.h"
#include "rules/validate/vulkan_validation.h"

namespace spvfit {
namespace {

bool Passes(const Module& module, const Names& added) {
  return !(added.empty() ? Validate(module.words())
                         : Validate(ApplyToWords(module, {.add = added})));
}

// Declarations lead the module, so the added ones shift every later instruction alike.
Instruction SiteOf(const Module& module, const ValidatorFault& complaint, const Names& added) {
  const size_t shift = added.List().size();
  if (!complaint.instruction_index || *complaint.instruction_index < shift) return {};
  Instruction it = module.First();
  for (size_t i = shift; i < *complaint.instruction_index && it; ++i) it = module.Next(it);
  return it;
}

// Whether a complaint is only that the module has the wrong version for its instructions.
bool IsAboutVersion(const Analysis& analysis, const Breach& breach) {
  const Triple& needed = analysis.needed;
  const Version declared = analysis.declared.version;
  if (needed.version <= declared && declared <= needed.max_version) return false;
  const bool at_same_site =
      std::ranges::any_of(analysis.need_list.entries(), [&](const NeedEntry& entry) {
        const Requirement& requirement = analysis.need_list.distinct()[entry.need].requirement;
        return entry.site == breach.site &&
               (requirement.min_version > declared || requirement.max_version < declared);
      });
  if (at_same_site) return true;
  std::vector<uint32_t> words = ApplyToWords(analysis.module, {.add = analysis.comparison.missing});
  const auto before = Validate(words);
  SetVersion(words, needed.version > declared ? needed.version : needed.max_version);
  return (before && before->about_version) || !Validate(words);
}

Validation ValidateUniversally(const Analysis& analysis) {
  const Module& module = analysis.module;
  const Comparison& comparison = analysis.comparison;
  Validation validation;
  if (Passes(module, comparison.required)) return validation;

  validation.breach = FindBreach(module, comparison.missing);
  if (validation.breach) {
    validation.version_enforced = IsAboutVersion(analysis, *validation.breach);
    if (validation.version_enforced) validation.breach.reset();
    return validation;
  }
  const Names omitted = comparison.missing - comparison.required;
  const auto try_without = [&](const Names& name) {
    if (!Passes(module, comparison.missing - name))
      validation.enforced = validation.enforced | name;
  };
  for (const Capability capability : omitted.capabilities)
    try_without({.capabilities = {capability}});
  for (const Extension extension : omitted.extensions) try_without({.extensions = {extension}});
  // Each of several may stand in for the others.
  if (validation.enforced.empty()) validation.enforced = omitted;
  return validation;
}

}  // namespace

std::optional<Breach> FindBreach(const Module& module, const Names& added,
                                 ValidationOptions options) {
  options.friendly_names = true;
  const auto complaint = Validate(ApplyToWords(module, {.add = added}), options);
  if (!complaint) return std::nullopt;
  return Breach{complaint->message, SiteOf(module, *complaint, added)};
}

Validation ValidateModule(const Analysis& analysis, bool for_vulkan) {
  // The validator would reject what it does not know, and that says nothing about the module.
  if (!analysis.module.unknown_tokens().empty()) return {};
  if (!for_vulkan) return ValidateUniversally(analysis);
  const Comparison& comparison = analysis.comparison;
  if (auto usual = ValidateUsualVulkan(analysis.module, comparison.required))
    return {.vulkan = std::move(*usual)};
  Validation validation = ValidateUniversally(analysis);
  if (!validation.breach && !validation.version_enforced)
    validation.vulkan = ValidateUnusualVulkan(analysis.module, comparison.missing);
  return validation;
}

}  // namespace spvfit
