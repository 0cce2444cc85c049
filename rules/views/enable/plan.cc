#include "rules/views/enable/plan.h"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <tuple>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "rules/views/enable/cover.h"
#include "rules/views/enable/plan_needs.h"

namespace spvfit {
namespace {

using Askers = DevicePlan::Askers;
using Choice = PlanNeeds::Choice;

Target DeviceWith(const vk::Conditions& conditions, int api_minor, bool features = true) {
  VulkanProfile vulkan = {api_minor};
  for (const vk::Condition it : conditions) {
    if (it.kind == vk::Condition::kExtension) vulkan.extensions.insert(it.extension());
    if (it.kind == vk::Condition::kFeature && features) vulkan.features.insert(it.feature());
  }
  return Target({.vulkan = vulkan});
}

bool Reaches(vk::Property property, int64_t offered, int64_t needed) {
  if (vk::InfoOf(property).type == vk::PropertyType::kIndependence) return offered == needed;
  return needed < 0 ? offered <= needed : offered >= needed;
}

class Planner {
 public:
  Planner(std::span<const PlanNeeds> modules, int api_minor)
      : modules_(modules), api_minor_(api_minor), plan_{api_minor} {
    for (size_t i = 0; i < modules.size(); ++i) {
      for (const Choice& choice : modules[i].choices) unbound_[choice].insert(i);
      for (const PlanNeeds::Caveat& caveat : modules[i].caveats) caveats_[caveat].insert(i);
    }
  }

  DevicePlan Run() && {
    // What is chosen may make further needs bind.
    while (Bind()) chosen_ = CheapestCover(ways_, bare_);
    for (const auto& [choice, askers] : bound_) Attribute(choice, askers);
    for (const auto& [choice, askers] : unbound_) NoteUnbound(choice, askers);
    const Target device = DeviceWith(chosen_, api_minor_);
    AddChosen(device);
    AddLimits(device);
    AddFormats(device);
    for (const auto& [caveat, askers] : caveats_)
      plan_.caveats.push_back({caveat.subject, caveat.message, askers});
    AddConflicts();
    // The structs of Vulkan 1.0, which have no type, come first.
    const auto by_struct = [](const auto& it) {
      return std::tuple(!it.slot.source.structure_type.empty(), it.slot.source.name,
                        it.slot.member);
    };
    std::ranges::stable_sort(plan_.features, {}, by_struct);
    std::ranges::stable_sort(plan_.properties, {}, by_struct);
    return std::move(plan_);
  }

 private:
  // Says whether any need began to bind.
  bool Bind() {
    const Target device = DeviceWith(chosen_, api_minor_);
    return std::erase_if(unbound_, [&](const auto& entry) {
             // A feature that every such device has is still off unless the plan enables it.
             const vk::Condition only_if = entry.first.only_if;
             if (only_if.kind == vk::Condition::kFeature ? !chosen_.contains(only_if)
                                                         : device.Meets(only_if) == Offer::kNo)
               return false;
             Ways ways;
             for (const vk::Condition it : entry.first.any_of)
               std::ranges::move(vk::WaysTo(it, api_minor_), std::back_inserter(ways));
             (ways.empty() ? out_of_reach_ : bound_).insert(entry);
             if (!ways.empty()) ways_.push_back(std::move(ways));
             return true;
           }) != 0;
  }

  // Credits the modules with the cheapest of a need's ways that the plan holds.
  void Attribute(const Choice& choice, const Askers& askers) {
    std::vector<std::pair<vk::Condition, vk::Conditions>> held;
    for (const vk::Condition it : choice.any_of) {
      for (vk::Conditions& way : vk::WaysTo(it, api_minor_)) {
        if (std::ranges::includes(chosen_, way)) held.emplace_back(it, std::move(way));
      }
    }
    const auto [asked, way] =
        std::ranges::min(held, {}, [&](const auto& it) { return CostOf(it.second, bare_); });
    asked_.insert(asked);
    for (const vk::Condition part : way) {
      origins_[part].modules.insert(askers.begin(), askers.end());
      origins_[part].dependents.insert(asked);
    }
  }

  void AddConflicts() {
    for (const auto& [one, other, vuid] : vk::Exclusions()) {
      if (chosen_.contains(one) && chosen_.contains(other))
        plan_.conflicts.push_back(
            {one, other, std::string(vuid), origins_[one].modules, origins_[other].modules});
    }
    for (const auto& [choice, askers] : out_of_reach_) {
      plan_.conflicts.push_back({choice.only_if, choice.any_of.front(), choice.vuid,
                                 origins_[choice.only_if].modules, askers,
                                 /*other_is_out_of_reach=*/true});
    }
  }

  // A device with this extension requires the application to enable it.
  void NoteUnbound(const Choice& choice, const Askers& askers) {
    if (choice.only_if != vk::Extension::KHR_portability_subset) return;
    const std::string any_of = absl::StrJoin(
        choice.any_of, " or ", [](std::string* out, vk::Condition it) { *out += Describe(it); });
    caveats_[{vk::Describe(choice.only_if),
              absl::StrCat("on a device that has it, enable it and ", any_of)}]
        .insert(askers.begin(), askers.end());
  }

  // A property's struct can be queried even if the plan does not enable its extension.
  vk::Slot Best(const std::vector<vk::Slot>& slots) const {
    const auto enabled = std::ranges::find_if(slots, [&](const vk::Slot& it) {
      return it.source.provider.kind == vk::Condition::kApi || chosen_.contains(it.source.provider);
    });
    return enabled != slots.end() ? *enabled : slots.at(0);
  }

  void AddChosen(const Target& device) {
    const Target without_features = DeviceWith(chosen_, api_minor_, false);
    for (auto& [it, origin] : origins_) {
      if (asked_.contains(it)) origin.dependents.clear();
      if (it.kind == vk::Condition::kExtension) {
        (vk::IsInstanceExtension(it.extension()) ? plan_.instance_extensions
                                                 : plan_.device_extensions)
            .push_back({it.extension(), origin});
      } else if (it.kind == vk::Condition::kFeature) {
        plan_.features.push_back({it.feature(), Best(vk::SlotsOf(it.feature(), api_minor_)),
                                  without_features.Meets(it) == Offer::kYes, origin});
      } else {
        plan_.properties.push_back({it.property(), Best(vk::SlotsOf(it.property(), api_minor_)),
                                    it.bits, device.Meets(it) == Offer::kYes, origin.modules});
      }
    }
  }

  void AddLimits(const Target& device) {
    std::map<vk::Property, std::pair<int64_t, Askers>> most;
    for (size_t i = 0; i < modules_.size(); ++i) {
      for (const auto& [property, value] : modules_[i].limits) {
        auto& [greatest, askers] = most[property];
        if (std::abs(value) > std::abs(greatest)) most[property] = {value, {}};
        if (value == greatest) askers.insert(i);
      }
    }
    for (const auto& [property, need] : most) {
      const auto [guaranteed, exact] = device.ValueOf(property);
      // The limit belongs to a feature that the plan does without.
      if (!guaranteed && exact) continue;
      plan_.properties.push_back({property, Best(vk::SlotsOf(property, api_minor_)), need.first,
                                  guaranteed && Reaches(property, *guaranteed, need.first),
                                  need.second});
      const auto& reliefs = modules_[*need.second.begin()].reliefs;
      if (plan_.properties.back().guaranteed || !reliefs.contains(property)) continue;
      const Relief& relief = reliefs.at(property);
      plan_.properties.back().after_bind = {
          relief.limit, Best(vk::SlotsOf(relief.limit, api_minor_)), relief.feature};
    }
  }

  void AddFormats(const Target& device) {
    std::map<vk::FormatUse, Askers> uses;
    for (size_t i = 0; i < modules_.size(); ++i) {
      for (const vk::FormatUse use : modules_[i].formats) uses[use].insert(i);
    }
    for (const auto& [use, askers] : uses)
      plan_.formats.push_back({use, device.Offers(use) == Offer::kYes, askers});
  }

  std::span<const PlanNeeds> modules_;
  int api_minor_;
  Target bare_ = DeviceWith({}, api_minor_);
  std::map<Choice, Askers> bound_, unbound_, out_of_reach_;
  std::vector<Ways> ways_;
  vk::Conditions chosen_;
  // The part of `chosen_` that is there for its own sake.
  vk::Conditions asked_;
  std::map<vk::Condition, DevicePlan::Origin> origins_;
  std::map<PlanNeeds::Caveat, Askers> caveats_;
  DevicePlan plan_;
};

}  // namespace

DevicePlan PlanFor(std::span<const PlanNeeds> modules, int api_minor) {
  DevicePlan plan = Planner(modules, api_minor).Run();
  std::vector<PlanNeeds> after_bind(modules.size());
  for (const DevicePlan::Property& it : plan.properties) {
    if (!it.after_bind) continue;
    for (const size_t module : it.modules)
      after_bind[module].choices.insert({{it.after_bind->feature}});
  }
  DevicePlan more = Planner(after_bind, api_minor).Run();
  plan.after_bind_extensions = std::move(more.device_extensions);
  plan.after_bind_features = std::move(more.features);
  // An instance is created before any device is known.
  for (DevicePlan::Extension& it : more.instance_extensions) {
    if (std::ranges::count(plan.instance_extensions, it.extension,
                           &DevicePlan::Extension::extension) == 0)
      plan.instance_extensions.push_back(std::move(it));
  }
  return plan;
}

Profile ProfileOf(const DevicePlan& plan) {
  Profile profile;
  VulkanProfile& vulkan = profile.vulkan.emplace(VulkanProfile{plan.api_minor});
  for (const auto& it : plan.instance_extensions) vulkan.extensions.insert(it.extension);
  for (const auto& it : plan.device_extensions) vulkan.extensions.insert(it.extension);
  for (const auto& it : plan.features) vulkan.features.insert(it.feature);
  for (const auto& it : plan.properties) {
    if (!it.guaranteed) profile.limits[it.property] |= it.value;
  }
  for (const auto& it : plan.formats) {
    if (!it.guaranteed) vulkan.formats.offered.insert(it.use);
  }
  return profile;
}

}  // namespace spvfit
