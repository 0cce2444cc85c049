#include "rules/needs/reason.h"

#include <algorithm>
#include <tuple>

#include "absl/strings/str_cat.h"

namespace spvfit {
namespace {

// The most telling demand that passes a test: one with few alternatives, and then an early one.
template <typename Test>
const Demand* Best(std::span<const Demand> demands, const Test& test) {
  const auto rank = [](const Demand& demand) {
    return std::tuple(demand.cause->basis == Basis::kAsWritten,
                      demand.cause->requirement.capabilities.size(), demand.cause->basis,
                      demand.site);
  };
  const Demand* best = nullptr;
  for (const Demand& demand : demands) {
    if (test(*demand.cause) && (best == nullptr || rank(demand) < rank(*best))) best = &demand;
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
std::optional<Reason> WhyAvailable(std::span<const Demand> demands, const Triple& triple,
                                   const Test& test) {
  if (const Demand* demand =
          Best(demands, [&](const Cause& it) { return it.binds() && test(it.requirement); })) {
    return Reason{demand->site, demand->cause->Describe(),
                  NamesOf(demand->cause->requirement.extensions)};
  }
  for (const Capability capability : triple.capabilities | triple.implied) {
    const Requirement availability = AvailabilityOf(capability);
    if (!test(availability)) continue;
    if (const auto reason = WhyNeeded(capability, demands)) {
      return Reason{reason->site,
                    absl::StrCat("capability ", NameOf(capability), ", for ", reason->what, ","),
                    NamesOf(availability.extensions)};
    }
  }
  if (const Demand* demand = Best(demands, [&](const Cause& it) {
        return it.basis == Basis::kDeclared && test(it.requirement);
      })) {
    return Reason{demand->site, demand->cause->Describe(),
                  NamesOf(demand->cause->requirement.extensions)};
  }
  return std::nullopt;
}

// A reason that runs through another extension.
template <typename Test>
std::optional<Reason> WhyForExtension(std::span<const Demand> demands, const Triple& triple,
                                      const Test& test) {
  for (const Extension extension : triple.extensions) {
    if (!test(InfoOf(extension))) continue;
    const auto reason = WhyNeeded(extension, demands, triple);
    return Reason{reason ? reason->site : Instruction(),
                  absl::StrCat("extension ", NameOf(extension))};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Reason> WhyNeeded(Capability capability, std::span<const Demand> demands) {
  const Demand* demand = Best(demands, [&](const Cause& it) {
    return it.binds() && it.requirement.capabilities.contains(capability);
  });
  if (demand != nullptr) {
    return Reason{demand->site, demand->cause->Describe(),
                  NamesOf(demand->cause->requirement.capabilities)};
  }
  demand = Best(demands, [&](const Cause& cause) {
    return cause.binds() && std::ranges::any_of(cause.requirement.capabilities, [&](Capability it) {
             return ImpliedBy(it).contains(capability);
           });
  });
  if (demand == nullptr) return std::nullopt;
  return Reason{demand->site, demand->cause->Describe()};
}

std::optional<Reason> WhyNeeded(Extension extension, std::span<const Demand> demands,
                                const Triple& triple) {
  const ExtensionSet others = triple.extensions - ExtensionSet{extension};
  const auto only_this = [&](const Requirement& it) {
    return it.extensions.contains(extension) && !others.contains_any(it.extensions);
  };
  if (auto reason = WhyAvailable(demands, triple, only_this)) return reason;
  return WhyForExtension(demands, triple, [&](const ExtensionInfo& info) {
    return std::ranges::any_of(
        info.dependencies, [&](const AnyOf<Extension>& list) { return list.contains(extension); });
  });
}

std::optional<Reason> WhyMinVersion(std::span<const Demand> demands, const Triple& triple) {
  if (triple.version == k1_0) return std::nullopt;
  if (auto reason = WhyAvailable(demands, triple, [&](const Requirement& it) {
        return it.min_version == triple.version && !triple.extensions.contains_any(it.extensions);
      })) {
    return reason;
  }
  return WhyForExtension(demands, triple, [&](const ExtensionInfo& info) {
    return info.min_version == triple.version;
  });
}

std::optional<Reason> WhyMaxVersion(std::span<const Demand> demands, const Triple& triple) {
  if (triple.max_version == kNoVersion) return std::nullopt;
  return WhyAvailable(demands, triple,
                      [&](const Requirement& it) { return it.max_version == triple.max_version; });
}

}  // namespace spvfit
