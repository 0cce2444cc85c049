#include "rules/lint/footprint.h"

#include <algorithm>
#include <cstdlib>

#include "rules/measure/pass.h"
#include "rules/solve/blame.h"

namespace spvfit {
namespace {

void Add(Footprint& footprint, Footprint::Kind kind, std::string_view name, Instruction site,
         int64_t amount = 1) {
  const auto [entry, added] = footprint.items.try_emplace({kind, std::string(name)}, amount, site);
  if (std::abs(amount) > std::abs(entry->second.amount)) entry->second = {amount, site};
}

void AddDeclarations(const Analysis& analysis, Footprint& footprint) {
  const Module& module = analysis.module;
  const auto site = [](const std::optional<Blame>& reason, Instruction declaration) {
    return reason ? reason->site : declaration;
  };
  Add(footprint, Footprint::kVersion, "version", {},
      std::max(analysis.declared.version, analysis.selected.version).minor);
  for (const Capability it : analysis.declared.capabilities | analysis.selected.chosen) {
    // Every shader has it, through Shader.
    if (it != Capability::Matrix)
      Add(footprint, Footprint::kCapability, NameOf(it),
          site(WhyNeeded(it, analysis.needs), FindDeclaration(module, it)));
  }
  for (const Extension it : analysis.declared.extensions | analysis.selected.extensions) {
    Add(footprint, Footprint::kExtension, NameOf(it),
        site(WhyNeeded(it, analysis.needs, analysis.needed), FindDeclaration(module, NameOf(it))));
  }
  for (const std::string_view name : analysis.declared.private_extensions)
    Add(footprint, Footprint::kExtension, name, FindDeclaration(module, name));
}

}  // namespace

Footprint MeasureFootprint(const Analysis& analysis, const Validation& validation,
                           std::span<const Variant> variants) {
  Footprint footprint;
  AddDeclarations(analysis, footprint);
  for (const LiftedRule& rule : validation.vulkan.lifted)
    Add(footprint, Footprint::kFeature, vk::Describe(rule.any_of.front()), rule.breach.site);
  for (const Variant& variant : variants) {
    const Specialized specialized(analysis, variant.values);
    const DeviceNeeds needs =
        FindDeviceNeeds(specialized, {.only_limits = analysis.declared.is_kernel});
    for (const FeatureNeed& need : needs.features)
      Add(footprint, Footprint::kFeature, vk::Describe(need.any_of.front()), need.site);
    for (const LimitNeed& need : needs.limits) {
      if (need.value() != 0)
        Add(footprint, Footprint::kLimit, need.LimitName(), need.site, need.value());
    }
  }
  return footprint;
}

}  // namespace spvfit
