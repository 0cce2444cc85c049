#include "rules/views/enable/tier_plans.h"

#include <algorithm>
#include <functional>
#include <iterator>
#include <set>
#include <utility>

namespace spvfit {
namespace {

// A tier or a choice, with the units that only it brings.
struct Layer {
  TierPlan plan;
  std::span<const size_t> modules;
  std::vector<size_t> units;
};

std::vector<Layer> LayersOf(const Tiers& tiers) {
  std::vector<Layer> layers;
  for (const Tier& tier : tiers.optional) {
    Layer& layer = layers.emplace_back(Layer{{.name = tier.name}, tier.modules});
    for (const TierCondition& it : tier.when) layer.plan.when.push_back(it.name);
  }
  for (const Alternatives& set : tiers.alternatives) {
    for (const Alternatives::Choice& choice : set.choices)
      layers.push_back({{choice.name, set.name}, choice.modules});
  }
  return layers;
}

// A unit belongs to each choice that has it, and failing that to the narrowest tier that does. Says
// whether it belongs to any.
bool Assign(size_t unit, std::span<const size_t> modules, std::span<Layer> layers) {
  Layer* narrowest = nullptr;
  bool is_in_choice = false;
  for (Layer& layer : layers) {
    if (std::ranges::none_of(
            modules, [&](size_t it) { return std::ranges::binary_search(layer.modules, it); }))
      continue;
    if (!layer.plan.alternative_of.empty()) {
      layer.units.push_back(unit);
      is_in_choice = true;
    } else if (narrowest == nullptr || layer.modules.size() < narrowest->modules.size()) {
      narrowest = &layer;
    }
  }
  if (!is_in_choice && narrowest != nullptr) narrowest->units.push_back(unit);
  return is_in_choice || narrowest != nullptr;
}

template <typename Item, typename Key>
void Subtract(std::vector<Item>& items, const std::vector<Item>& base, Key key) {
  std::erase_if(items, [&](const Item& it) {
    return std::ranges::count(base, std::invoke(key, it), key) != 0;
  });
}

void KeepAdditions(DevicePlan& plan, DevicePlan& base) {
  using Plan = DevicePlan;
  Subtract(plan.instance_extensions, base.instance_extensions, &Plan::Extension::extension);
  for (Plan::Extension& it : std::exchange(plan.instance_extensions, {}))
    base.instance_extensions.push_back(std::move(it));
  Subtract(plan.device_extensions, base.device_extensions, &Plan::Extension::extension);
  Subtract(plan.features, base.features, &Plan::Feature::feature);
  Subtract(plan.properties, base.properties,
           [](const Plan::Property& it) { return std::pair(it.property, it.value); });
  Subtract(plan.formats, base.formats, &Plan::Format::use);
  Subtract(plan.caveats, base.caveats,
           [](const Plan::Caveat& it) { return std::pair(it.subject, it.message); });
  Subtract(plan.conflicts, base.conflicts,
           [](const Plan::Conflict& it) { return std::pair(it.one, it.other); });
  if (std::ranges::any_of(plan.properties,
                          [](const Plan::Property& it) { return it.after_bind.has_value(); }))
    return;
  plan.after_bind_extensions.clear();
  plan.after_bind_features.clear();
}

// Every plan numbers its askers alike, so a unit that is not in a plan asks nothing of it.
class Askers {
 public:
  Askers(std::span<const ModuleNeeds* const> needs, std::span<const size_t> planned)
      : needs_(needs), planned_(planned), asking_(planned.size(), Nothing()) {}

  DevicePlan::Askers Add(std::span<const size_t> units) {
    DevicePlan::Askers added;
    for (const size_t unit : units) {
      const auto asker = std::ranges::lower_bound(planned_, unit);
      if (asker == planned_.end() || *asker != unit) continue;
      asking_[asker - planned_.begin()] = needs_[unit];
      added.insert(asker - planned_.begin());
    }
    return added;
  }

  DevicePlan Plan(int api_minor) const { return PlanDevice(asking_, api_minor); }

 private:
  static const ModuleNeeds* Nothing() {
    static const ModuleNeeds kNothing;
    return &kNothing;
  }

  std::span<const ModuleNeeds* const> needs_;
  std::span<const size_t> planned_;
  std::vector<const ModuleNeeds*> asking_;
};

}  // namespace

ProjectPlan PlanProject(const Tiers& tiers, std::span<const ModuleNeeds* const> needs,
                        int api_minor) {
  std::vector<Layer> layers = LayersOf(tiers);
  std::vector<size_t> base;
  for (size_t unit = 0; unit < needs.size(); ++unit) {
    const bool is_group = !tiers.groups.empty() && unit >= tiers.module_count;
    if (!Assign(unit,
                is_group ? std::span(tiers.groups[unit - tiers.module_count])
                         : std::span<const size_t>(&unit, 1),
                layers))
      base.push_back(unit);
  }

  const auto is_in_reach = [&](const Layer& layer) {
    return std::ranges::all_of(layer.units, [&](size_t it) { return needs[it] != nullptr; });
  };
  ProjectPlan project;
  std::set<size_t> planned;
  std::ranges::copy_if(base, std::inserter(planned, planned.end()),
                       [&](size_t it) { return needs[it] != nullptr; });
  for (const Layer& layer : layers) {
    const auto stands_in = [&](const Layer& it) {
      return it.plan.alternative_of == layer.plan.alternative_of && is_in_reach(it);
    };
    if (is_in_reach(layer)) {
      planned.insert(layer.units.begin(), layer.units.end());
    } else if (layer.plan.alternative_of.empty() || std::ranges::any_of(layers, stands_in)) {
      project.dispensable.insert(project.dispensable.end(), layer.units.begin(), layer.units.end());
    }
  }
  project.planned.assign(planned.begin(), planned.end());

  Askers of_base(needs, project.planned);
  of_base.Add(base);
  project.base = of_base.Plan(api_minor);
  for (const Layer& layer : layers) {
    if (!is_in_reach(layer) || layer.units.empty()) continue;
    // What a tier enables may make the base's modules need more.
    Askers of_both = of_base;
    TierPlan& tier = project.tiers.emplace_back(layer.plan);
    tier.modules = of_both.Add(layer.units);
    tier.plan = of_both.Plan(api_minor);
    KeepAdditions(tier.plan, project.base);
  }
  return project;
}

}  // namespace spvfit
