#include "rules/reach/distribution.h"

#include <algorithm>
#include <map>
#include <utility>

#include "absl/functional/function_ref.h"
#include "rules/needs/variant_scope.h"
#include "rules/reach/position_in.h"

namespace spvfit {
namespace {

Given GivenWhere(std::span<const Target> targets,
                 absl::FunctionRef<Offer(const Target&)> offer_of) {
  Given given = {TargetSet(targets.size()), TargetSet(targets.size())};
  for (size_t i = 0; i < targets.size(); ++i) {
    const Offer offer = offer_of(targets[i]);
    if (offer == Offer::kYes) given.surely.insert(i);
    if (offer != Offer::kNo) given.possibly.insert(i);
  }
  return given;
}

void Narrow(Given& given, const Given& other) {
  given.surely &= other.surely;
  given.possibly &= other.possibly;
}

}  // namespace

Distributor::Distributor(Tiers tiers, std::span<ReachUnit> units) : tiers_(std::move(tiers)) {
  tiers_.module_count = units.size() - tiers_.groups.size();
  const std::vector<std::vector<size_t>> tiers_of = TiersOfUnits();
  const std::vector<std::vector<std::optional<size_t>>> options_of = OptionsOfUnits();
  std::map<Kind, size_t> positions;
  const auto audiences_of = [&](size_t unit, size_t scope) {
    std::vector<size_t> audiences;
    for (const std::optional<size_t> option : options_of[unit]) {
      const auto [entry, is_new] =
          positions.try_emplace({tiers_of[unit], option, scope}, kinds_.size());
      if (is_new) kinds_.push_back(entry->first);
      audiences.push_back(entry->second);
    }
    return audiences;
  };
  const auto has_scope = [&](const VariantNeeds& it) { return it.scope != scopes_.front(); };
  for (size_t i = 0; i < units.size(); ++i) {
    ReachUnit& unit = units[i];
    // A group with a malformed member has no needs, and the member is the cause.
    if (unit.needs == nullptr && i >= tiers_.module_count) continue;
    unit.audiences = audiences_of(i, 0);
    if (unit.needs == nullptr || std::ranges::none_of(unit.needs->variants, has_scope)) continue;
    for (const VariantNeeds& variant : unit.needs->variants)
      unit.variant_audiences.push_back(audiences_of(i, PositionIn(scopes_, variant.scope)));
  }
}

std::vector<std::vector<size_t>> Distributor::TiersOfUnits() const {
  std::vector<std::vector<size_t>> tiers_of(tiers_.unit_count());
  for (size_t i = 0; i < tiers_.optional.size(); ++i) {
    for (const size_t module : tiers_.optional[i].modules) tiers_of[module].push_back(i);
  }
  for (size_t i = 0; i < tiers_.groups.size(); ++i) {
    std::vector<size_t>& own = tiers_of[tiers_.module_count + i];
    for (const size_t module : tiers_.groups[i]) {
      for (const size_t tier : tiers_of[module]) PositionIn(own, tier);
    }
    std::ranges::sort(own);
  }
  return tiers_of;
}

// A unit that every target needs has one empty option. A group that mixes the choices of a set is
// never used, and has none.
std::vector<std::vector<std::optional<size_t>>> Distributor::OptionsOfUnits() const {
  std::vector<std::vector<std::optional<size_t>>> options_of(tiers_.unit_count());
  size_t option = 0;
  for (const Alternatives& set : tiers_.alternatives) {
    for (const Alternatives::Choice& choice : set.choices) {
      for (const size_t module : choice.modules) options_of[module].emplace_back(option);
      for (const size_t group : choice.groups) options_of[group].emplace_back(option);
      ++option;
    }
  }
  for (size_t module = 0; module < tiers_.module_count; ++module) {
    if (options_of[module].empty()) options_of[module].emplace_back();
  }
  for (size_t i = 0; i < tiers_.groups.size(); ++i) {
    if (std::ranges::none_of(tiers_.groups[i],
                             [&](size_t it) { return options_of[it].front().has_value(); }))
      options_of[tiers_.module_count + i].emplace_back();
  }
  return options_of;
}

// Where it is unknown whether a variant holds, its own needs are not judged.
std::vector<Given> Distributor::GivenByScope(std::span<const Target> targets) const {
  std::vector<Given> by_scope;
  by_scope.reserve(scopes_.size());
  for (const VariantScope& scope : scopes_) {
    const VariantNeeds variant = {.scope = scope};
    by_scope.push_back(
        GivenWhere(targets, [&](const Target& it) { return HoldsFor(variant, it); }));
    by_scope.back().possibly = by_scope.back().surely;
  }
  return by_scope;
}

Distribution Distributor::For(std::span<const Target> targets) const {
  Distribution distribution = {targets.size(), TargetSet::All(targets.size())};
  for (const Tier& tier : tiers_.optional) {
    distribution.tiers.push_back(
        {tier.name, GivenWhere(targets, [&](const Target& it) { return Offers(it, tier); })});
  }
  AddAlternatives(targets, distribution);
  const std::vector<Given> by_scope = GivenByScope(targets);
  for (size_t i = 0; i < kinds_.size(); ++i) {
    const Kind& kind = kinds_[i];
    Given given = by_scope[kind.scope];
    for (const size_t tier : kind.tiers) {
      Narrow(given, distribution.tiers[tier].given);
      distribution.tiers[tier].audiences.push_back(i);
    }
    if (kind.option) distribution.options[*kind.option].audiences.push_back(i);
    distribution.audiences.push_back({std::move(given), kind.option});
  }
  return distribution;
}

// Were every unit to fit, an option's verdict would say only whether a target is given it. Targets
// that offer the same tiers agree on that.
void Distributor::AddAlternatives(std::span<const Target> targets,
                                  Distribution& distribution) const {
  const auto given_by = [&](const Tiers& tiers, absl::FunctionRef<Offer(Verdict)> offer_for) {
    std::map<std::vector<Offer>, Offer> known;
    return GivenWhere(targets, [&](const Target& target) {
      std::vector<Offer> offers;
      offers.reserve(tiers.optional.size());
      for (const Tier& tier : tiers.optional) offers.push_back(Offers(target, tier));
      const auto [entry, is_new] = known.try_emplace(std::move(offers));
      if (is_new) {
        const Uses uses = UsesOn(tiers, target, [](size_t) { return Verdict::kFits; });
        entry->second = offer_for(uses.outcomes.front().verdict);
      }
      return entry->second;
    });
  };
  const auto is_needed = [](Verdict it) {
    return it == Verdict::kNotUsed ? Offer::kNo : Offer::kYes;
  };
  const auto is_given = [](Verdict it) {
    if (it == Verdict::kUnknown) return Offer::kUnknown;
    return it == Verdict::kFits ? Offer::kYes : Offer::kNo;
  };
  if (tiers_.alternatives.empty()) return;
  Tiers narrowed = tiers_;
  for (const Alternatives& alternatives : tiers_.alternatives) {
    narrowed.alternatives = {alternatives};
    OptionSet set = {.name = alternatives.name, .needing = given_by(narrowed, is_needed).surely};
    for (const Alternatives::Choice& choice : alternatives.choices) {
      narrowed.alternatives.front().choices = {choice};
      set.options.push_back(distribution.options.size());
      distribution.options.push_back({choice.name, given_by(narrowed, is_given)});
    }
    if (!set.options.empty()) distribution.sets.push_back(std::move(set));
  }
}

}  // namespace spvfit
