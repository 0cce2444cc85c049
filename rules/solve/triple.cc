#include "rules/solve/triple.h"

#include <algorithm>
#include <vector>

#include "absl/strings/match.h"
#include "rules/solve/solver.h"

namespace spvfit {
namespace {

bool Counts(const Need& need, Counting counting) {
  return need.binds() && (counting == Counting::kEveryNeed || need.basis != Basis::kOftenOmitted);
}

// The alternatives that pass a test; all of them if none does.
template <typename T, typename Test>
AnyOf<T> Prefer(const AnyOf<T>& list, const Test& test) {
  AnyOf<T> passed;
  for (const T item : list) {
    if (test(item)) passed.push_back(item);
  }
  return passed.empty() ? list : passed;
}

// The solver breaks ties by order, and what Khronos defines is the most widely offered.
template <typename T>
AnyOf<T> StandardFirst(const AnyOf<T>& list) {
  AnyOf<T> ordered;
  for (const std::string_view tag : {"KHR", "EXT", ""}) {
    for (const T item : list) {
      if (absl::StrContains(NameOf(item), tag) && !ordered.contains(item)) ordered.push_back(item);
    }
  }
  return ordered;
}

// Keeps the declared alternatives; failing that, those that suit the module's kind and version.
void Narrow(std::vector<AnyOf<Capability>>& lists, const Declared& declared) {
  const Capability other_kind = declared.is_kernel ? Capability::Shader : Capability::Kernel;
  const auto is_declared = [&](Capability it) { return declared.enabled.contains(it); };
  const auto is_available = [&](Capability it) {
    const Requirement availability = AvailabilityOf(it);
    return availability.min_version <= declared.version ||
           declared.extensions.contains_any(availability.extensions);
  };
  // Where one list calls for a new extension anyway, its choice may serve the others too.
  CapabilitySet unavoidable;
  for (AnyOf<Capability>& list : lists) {
    list = Prefer(Prefer(list, is_declared),
                  [&](Capability it) { return !WithImplied({it}).contains(other_kind); });
    if (std::ranges::any_of(list, is_available)) continue;
    list = StandardFirst(list);
    for (const Capability capability : list) unavoidable.insert(capability);
  }
  for (AnyOf<Capability>& list : lists)
    list =
        Prefer(list, [&](Capability it) { return is_available(it) || unavoidable.contains(it); });
}

CapabilitySet ChooseCapabilities(std::span<const SitedNeed> needs, const Declared& declared,
                                 Counting counting) {
  CapabilitySet forced;
  for (const SitedNeed& sited : needs) {
    const AnyOf<Capability>& list = sited.need->requirement.capabilities;
    if (list.size() == 1 && Counts(*sited.need, counting)) forced.insert(list.front());
  }
  const CapabilitySet met = WithImplied(forced);
  std::vector<AnyOf<Capability>> lists;
  for (const SitedNeed& sited : needs) {
    const AnyOf<Capability>& list = sited.need->requirement.capabilities;
    if (list.size() > 1 && Counts(*sited.need, counting) && !met.contains_any(list))
      lists.push_back(list);
  }
  if (lists.empty()) return forced;
  Narrow(lists, declared);
  for (const Capability capability : forced) lists.push_back({capability});
  return Solve(lists);
}

// Those that every version has, as it has all that they imply.
const CapabilitySet& CoreCapabilities() {
  static const CapabilitySet kCore = [] {
    CapabilitySet core;
    for (const Token& token : AllCapabilities()) {
      if (token.requirement().min_version == k1_0)
        core.insert(static_cast<Capability>(token.value));
    }
    return core;
  }();
  return kCore;
}

// The capabilities that must each be available: these, and what they imply.
CapabilitySet InUse(const CapabilitySet& capabilities) {
  // It implies both ray queries and ray tracing, although either's extension provides it.
  const CapabilitySet culling = {Capability::RayTraversalPrimitiveCullingKHR};
  return WithImplied(capabilities - culling) | capabilities;
}

// The requirements that a version or an extension must meet, for needs and capabilities.
class Availability {
 public:
  Availability(std::span<const SitedNeed> needs, const CapabilitySet& capabilities,
               Counting counting, bool as_written)
      : counting_(counting) {
    for (const SitedNeed& sited : needs) {
      if (Counts(*sited.need, counting) && (as_written || sited.need->basis != Basis::kAsWritten))
        Add(sited.need->requirement);
    }
    if ((capabilities - CoreCapabilities()).empty()) return;
    for (const Capability capability : InUse(capabilities)) Add(TokenOf(capability).requirement());
  }

  // Also adds the dependencies of the extensions that it chooses.
  ExtensionSet ChooseExtensions(Version version, const Declared& declared) {
    ExtensionSet expanded;
    if (requirements_.empty()) return expanded;
    while (true) {
      const ExtensionSet chosen = SolveAt(version, declared);
      if (counting_ == Counting::kOnlyRequired || (chosen - expanded).empty()) return chosen;
      for (const Extension extension : chosen - expanded) {
        for (const AnyOf<Extension>& dependency : InfoOf(extension).dependencies) {
          if (!dependency.empty()) Add(ExtensionOrCore(dependency));
        }
      }
      expanded |= chosen;
    }
  }

  Version LowestVersionWith(const ExtensionSet& extensions) const {
    Version version;
    for (const Requirement& requirement : requirements_) {
      if (!extensions.contains_any(requirement.extensions))
        version = std::max(version, requirement.min_version);
    }
    if (counting_ == Counting::kOnlyRequired) return version;
    for (const Extension extension : extensions)
      version = std::max(version, InfoOf(extension).min_version);
    return version;
  }

  Version LowestVersionWithAnyExtensions() const {
    Version version;
    for (const Requirement& requirement : requirements_) {
      Version floor = requirement.min_version;
      for (const Extension extension : requirement.extensions)
        floor = std::min(floor, InfoOf(extension).min_version);
      version = std::max(version, floor);
    }
    return version;
  }

 private:
  void Add(const Requirement& requirement) {
    if (requirement.min_version != k1_0) requirements_.push_back(requirement);
  }

  ExtensionSet SolveAt(Version version, const Declared& declared) const {
    ExtensionSet forced;
    for (const Requirement& requirement : requirements_) {
      if (requirement.min_version > version && requirement.extensions.size() == 1)
        forced.insert(requirement.extensions.front());
    }
    std::vector<AnyOf<Extension>> lists;
    for (const Requirement& requirement : requirements_) {
      if (requirement.min_version <= version || requirement.extensions.empty()) continue;
      // A declared alternative is preferred only where there is still a choice to make.
      if (requirement.extensions.size() > 1 && forced.contains_any(requirement.extensions))
        continue;
      lists.push_back(StandardFirst(Prefer(
          requirement.extensions, [&](Extension it) { return declared.extensions.contains(it); })));
    }
    return lists.empty() ? ExtensionSet() : Solve(lists);
  }

  Counting counting_;
  std::vector<Requirement> requirements_;
};

// Implied capabilities that the module declares outright keep their extensions.
CapabilitySet NeedingAvailability(const Triple& triple, const Declared& declared) {
  return triple.chosen | (triple.implied & declared.capabilities);
}

}  // namespace

Triple ResolveTriple(std::span<const SitedNeed> needs, const Declared& declared,
                     Counting counting) {
  Triple triple;
  triple.chosen = ChooseCapabilities(needs, declared, counting);
  triple.implied = ImpliedBy(triple.chosen);
  triple.capabilities = triple.chosen - triple.implied;
  Availability availability(needs, NeedingAvailability(triple, declared), counting,
                            /*as_written=*/true);
  triple.extensions = availability.ChooseExtensions(declared.version, declared);
  triple.version = availability.LowestVersionWith(triple.extensions);
  for (const SitedNeed& sited : needs) {
    if (Counts(*sited.need, counting))
      triple.max_version = std::min(triple.max_version, sited.need->requirement.max_version);
  }
  return triple;
}

Lowest ResolveLowest(std::span<const SitedNeed> needs, const Declared& declared,
                     const Triple& triple) {
  Availability availability(needs, NeedingAvailability(triple, declared), Counting::kEveryNeed,
                            /*as_written=*/false);
  const Version floor = availability.LowestVersionWithAnyExtensions();
  const ExtensionSet extensions = availability.ChooseExtensions(floor, declared);
  return {std::max(floor, availability.LowestVersionWith(extensions)), extensions};
}

ExtensionSet ResolveExtensions(std::span<const SitedNeed> needs, const Declared& declared,
                               const CapabilitySet& capabilities, Counting counting) {
  return Availability(needs, capabilities, counting, /*as_written=*/true)
      .ChooseExtensions(declared.version, declared);
}

}  // namespace spvfit
