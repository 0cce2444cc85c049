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
std::vector<std::string_view> NamesOf(const AnyOf<T>& list) {
  std::vector<std::string_view> names;
  for (const T item : list) names.push_back(NameOf(item));
  return names;
}

// The instruction, or else the needed or declared capability, whose requirement passes a test.
template <typename Test>
std::optional<Blame> WhyAvailable(std::span<const SitedNeed> needs, const Triple& triple,
                                  const Test& test) {
  if (const SitedNeed* sited =
          Best(needs, [&](const Need& it) { return it.binds() && test(it.requirement); })) {
    return Blame{sited->site, sited->need->Describe(),
                 NamesOf(sited->need->requirement.extensions)};
  }
  for (const Capability capability : triple.capabilities | triple.implied) {
    const Requirement availability = AvailabilityOf(capability);
    if (!test(availability)) continue;
    if (const auto reason = WhyNeeded(capability, needs)) {
      return Blame{reason->site,
                   absl::StrCat("capability ", NameOf(capability), ", for ", reason->what, ","),
                   NamesOf(availability.extensions)};
    }
  }
  if (const SitedNeed* sited = Best(needs, [&](const Need& it) {
        return it.basis == Basis::kDeclared && test(it.requirement);
      })) {
    return Blame{sited->site, sited->need->Describe(),
                 NamesOf(sited->need->requirement.extensions)};
  }
  return std::nullopt;
}

// A reason that runs through another extension.
template <typename Test>
std::optional<Blame> WhyForExtension(std::span<const SitedNeed> needs, const Triple& triple,
                                     const Test& test) {
  for (const Extension extension : triple.extensions) {
    if (!test(InfoOf(extension))) continue;
    const auto reason = WhyNeeded(extension, needs, triple);
    return Blame{reason ? reason->site : Instruction(),
                 absl::StrCat("extension ", NameOf(extension))};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Blame> WhyNeeded(Capability capability, std::span<const SitedNeed> needs) {
  const SitedNeed* sited = Best(needs, [&](const Need& it) {
    return it.binds() && it.requirement.capabilities.contains(capability);
  });
  if (sited != nullptr) {
    return Blame{sited->site, sited->need->Describe(),
                 NamesOf(sited->need->requirement.capabilities)};
  }
  sited = Best(needs, [&](const Need& need) {
    return need.binds() && std::ranges::any_of(need.requirement.capabilities, [&](Capability it) {
             return ImpliedBy(it).contains(capability);
           });
  });
  if (sited == nullptr) return std::nullopt;
  return Blame{sited->site, sited->need->Describe()};
}

std::optional<Blame> WhyNeeded(Extension extension, std::span<const SitedNeed> needs,
                               const Triple& triple) {
  const ExtensionSet others = triple.extensions - ExtensionSet{extension};
  const auto only_this = [&](const Requirement& it) {
    return it.extensions.contains(extension) && !others.contains_any(it.extensions);
  };
  if (auto reason = WhyAvailable(needs, triple, only_this)) return reason;
  return WhyForExtension(needs, triple, [&](const ExtensionInfo& info) {
    return std::ranges::any_of(
        info.dependencies, [&](const AnyOf<Extension>& list) { return list.contains(extension); });
  });
}

std::optional<Blame> WhyMinVersion(std::span<const SitedNeed> needs, const Triple& triple) {
  if (triple.version == k1_0) return std::nullopt;
  if (auto reason = WhyAvailable(needs, triple, [&](const Requirement& it) {
        return it.min_version == triple.version && !triple.extensions.contains_any(it.extensions);
      })) {
    return reason;
  }
  return WhyForExtension(
      needs, triple, [&](const ExtensionInfo& info) { return info.min_version == triple.version; });
}

std::optional<Blame> WhyMaxVersion(std::span<const SitedNeed> needs, const Triple& triple) {
  if (triple.max_version == kNoVersion) return std::nullopt;
  return WhyAvailable(needs, triple,
                      [&](const Requirement& it) { return it.max_version == triple.max_version; });
}

}  // namespace spvfit
