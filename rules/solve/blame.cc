#include "rules/solve/blame.h"

#include <algorithm>
#include <tuple>

#include "absl/strings/str_cat.h"

namespace spvfit {
namespace {

// The most telling need that passes a test: one with few alternatives, and then an early one.
template <typename Test>
const SitedNeed* Best(std::span<const SitedNeed> needs, const Test& test) {
  const auto rank = [](const SitedNeed& sited) {
    return std::tuple(sited.need->basis == Basis::kAsWritten,
                      sited.need->requirement.capabilities.size(), sited.need->basis, sited.site);
  };
  const SitedNeed* best = nullptr;
  for (const SitedNeed& sited : needs) {
    if (test(*sited.need) && (best == nullptr || rank(sited) < rank(*best))) best = &sited;
  }
  return best;
}

template <typename T>
Blame BlameOf(Site site, const std::string& what, const AnyOf<T>& alternatives) {
  Blame blame = {.site = site, .what = what, .is_direct = !alternatives.empty()};
  if (alternatives.size() > 1) {
    for (const T item : alternatives) blame.alternatives.emplace_back(NameOf(item));
  }
  return blame;
}

// The instruction, or else the needed or declared capability, whose requirement passes a test.
template <typename Test>
std::optional<Blame> WhyAvailable(const Module& module, std::span<const SitedNeed> needs,
                                  const Triple& triple, const Test& test) {
  if (const SitedNeed* sited =
          Best(needs, [&](const Need& it) { return it.binds() && test(it.requirement); })) {
    Blame blame = BlameOf(module.SiteOf(sited->site), sited->need->Describe(),
                          sited->need->requirement.extensions);
    blame.core_version = sited->need->requirement.min_version;
    return blame;
  }
  for (const Capability capability : triple.capabilities | triple.implied) {
    const Requirement availability = AvailabilityOf(capability);
    if (!test(availability)) continue;
    if (const auto blame = WhyNeeded(module, capability, needs)) {
      return BlameOf(blame->site,
                     absl::StrCat("capability ", NameOf(capability), ", for ", blame->what, ","),
                     availability.extensions);
    }
  }
  if (const SitedNeed* sited = Best(needs, [&](const Need& it) {
        return it.basis == Basis::kDeclared && test(it.requirement);
      })) {
    return BlameOf(module.SiteOf(sited->site), sited->need->Describe(),
                   sited->need->requirement.extensions);
  }
  return std::nullopt;
}

// A reason that runs through another extension.
template <typename Test>
std::optional<Blame> WhyForExtension(const Module& module, std::span<const SitedNeed> needs,
                                     const Triple& triple, const Test& test) {
  for (const Extension extension : triple.extensions) {
    if (!test(InfoOf(extension))) continue;
    const auto blame = WhyNeeded(module, extension, needs, triple);
    return Blame{blame ? blame->site : Site(), absl::StrCat("extension ", NameOf(extension))};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Blame> WhyNeeded(const Module& module, Capability capability,
                               std::span<const SitedNeed> needs) {
  const SitedNeed* sited = Best(needs, [&](const Need& it) {
    return it.binds() && it.requirement.capabilities.contains(capability);
  });
  if (sited != nullptr) {
    return BlameOf(module.SiteOf(sited->site), sited->need->Describe(),
                   sited->need->requirement.capabilities);
  }
  sited = Best(needs, [&](const Need& need) {
    return need.binds() && std::ranges::any_of(need.requirement.capabilities, [&](Capability it) {
             return ImpliedBy(it).contains(capability);
           });
  });
  if (sited == nullptr) return std::nullopt;
  return Blame{module.SiteOf(sited->site), sited->need->Describe()};
}

std::optional<Blame> WhyNeeded(const Module& module, Extension extension,
                               std::span<const SitedNeed> needs, const Triple& triple) {
  const ExtensionSet others = triple.extensions - ExtensionSet{extension};
  const auto only_this = [&](const Requirement& it) {
    return it.extensions.contains(extension) && !others.contains_any(it.extensions);
  };
  if (auto blame = WhyAvailable(module, needs, triple, only_this)) return blame;
  return WhyForExtension(module, needs, triple, [&](const ExtensionInfo& info) {
    return std::ranges::any_of(
        info.dependencies, [&](const AnyOf<Extension>& list) { return list.contains(extension); });
  });
}

std::optional<Blame> WhyMinVersion(const Module& module, std::span<const SitedNeed> needs,
                                   const Triple& triple) {
  if (triple.version == k1_0) return std::nullopt;
  if (auto blame = WhyAvailable(module, needs, triple, [&](const Requirement& it) {
        return it.min_version == triple.version && !triple.extensions.contains_any(it.extensions);
      })) {
    return blame;
  }
  return WhyForExtension(module, needs, triple, [&](const ExtensionInfo& info) {
    return info.min_version == triple.version;
  });
}

std::optional<Blame> WhyMaxVersion(const Module& module, std::span<const SitedNeed> needs,
                                   const Triple& triple) {
  if (triple.max_version == kNoVersion) return std::nullopt;
  return WhyAvailable(module, needs, triple,
                      [&](const Requirement& it) { return it.max_version == triple.max_version; });
}

}  // namespace spvfit
