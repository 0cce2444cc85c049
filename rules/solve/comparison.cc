#include "rules/solve/comparison.h"

#include "rules/solve/modelled.h"

namespace spvfit {
namespace {

// What a specialization or a run-time value might call for.
Names Possible(std::span<const SitedNeed> needs) {
  Names possible;
  for (const SitedNeed& sited : needs) {
    if (sited.need->basis != Basis::kPossible) continue;
    for (const Capability it : sited.need->requirement.capabilities)
      possible.capabilities.insert(it);
    for (const Extension it : sited.need->requirement.extensions) possible.extensions.insert(it);
  }
  return possible;
}

Names Protected(const Module& module, const Declared& declared, Names possible) {
  // An instruction that we cannot read might need any of them.
  if (!module.unknown_tokens().empty()) return declared;
  possible.capabilities |= declared.capabilities - ModelledCapabilities();
  for (const Extension extension : declared.extensions) {
    if (InfoOf(extension).unmodelled) possible.extensions.insert(extension);
  }
  return {possible.capabilities & declared.capabilities, possible.extensions & declared.extensions};
}

// Adds the declared extensions that these build on, and that the version has not absorbed.
ExtensionSet WithDependencies(ExtensionSet extensions, const Declared& declared) {
  for (ExtensionSet visited; visited != extensions;) {
    const ExtensionSet fresh = extensions - visited;
    visited = extensions;
    for (const Extension extension : fresh) {
      for (const AnyOf<Extension>& alternatives : InfoOf(extension).dependencies) {
        for (const Extension it : alternatives) {
          if (declared.extensions.contains(it) && InfoOf(it).absorbed_in > declared.version)
            extensions.insert(it);
        }
      }
    }
  }
  return extensions;
}

}  // namespace

Comparison Compare(const Module& module, const Declared& declared, std::span<const SitedNeed> needs,
                   const Triple& needed) {
  // Usually a module declares just what it needs.
  if (static_cast<const Names&>(declared) == needed) return {};
  const Names possible = Possible(needs);
  const Names guarded = Protected(module, declared, possible);
  const CapabilitySet proven = needed.capabilities | needed.implied;

  Comparison result;
  result.undecided.capabilities = guarded.capabilities - proven;
  const CapabilitySet kept = WithImplied(proven | guarded.capabilities);
  result.unneeded.capabilities = declared.capabilities - kept;
  result.missing.capabilities = needed.capabilities - declared.enabled;

  const CapabilitySet worth_keeping =
      proven | possible.capabilities | CapabilitySet{Capability::Shader, Capability::Kernel};
  const CapabilitySet lost =
      (declared.enabled & worth_keeping) -
      WithImplied((declared.capabilities & kept) | result.missing.capabilities);
  result.to_restore = lost - ImpliedBy(lost);

  const CapabilitySet staying = (declared.capabilities & kept) | result.to_restore;
  const ExtensionSet extensions =
      (staying - proven).empty()
          ? needed.extensions
          : needed.extensions |
                ResolveExtensions(needs, declared, needed.chosen | staying, Counting::kEveryNeed);
  result.missing.extensions = extensions - declared.extensions;
  const ExtensionSet kept_extensions = (extensions & declared.extensions) |
                                       WithDependencies(guarded.extensions - extensions, declared);
  result.undecided.extensions = kept_extensions - needed.extensions;
  result.unneeded.extensions = declared.extensions - kept_extensions;

  if (result.missing.empty()) return result;
  const Triple required = ResolveTriple(needs, declared, Counting::kOnlyRequired);
  for (const Capability capability : result.missing.capabilities) {
    if (!((WithImplied({capability}) & required.chosen) - declared.enabled).empty())
      result.required.capabilities.insert(capability);
  }
  result.required.extensions =
      result.missing.extensions &
      ResolveExtensions(needs, declared, required.chosen | staying, Counting::kOnlyRequired);
  return result;
}

}  // namespace spvfit
