#include "rules/tiers/tiers.h"

#include <algorithm>
#include <span>
#include <utility>

#include "rules/judge/check.h"

namespace spvfit {
namespace {

using Choice = Alternatives::Choice;
using VerdictOf = absl::FunctionRef<Verdict(size_t unit)>;

bool Holds(const Choice& choice, size_t module) {
  return std::ranges::binary_search(choice.modules, module);
}

void UseGroupsWithTheirModules(const Tiers& tiers, std::span<Offer> uses) {
  for (size_t i = 0; i < tiers.groups.size(); ++i) {
    Offer& use = uses[tiers.module_count + i];
    for (const size_t module : tiers.groups[i]) use = std::min(use, uses[module]);
  }
}

Verdict VerdictOfChoice(const Choice& choice, std::span<const Offer> offered,
                        VerdictOf verdict_of) {
  Offer is_offered = Offer::kNo;
  for (const size_t module : choice.modules) is_offered = std::max(is_offered, offered[module]);
  if (is_offered == Offer::kNo) return Verdict::kDoesNotFit;
  Verdict verdict = is_offered == Offer::kYes ? Verdict::kFits : Verdict::kUnknown;
  for (const std::vector<size_t>* units : {&choice.modules, &choice.groups}) {
    for (const size_t unit : *units) {
      if (offered[unit] != Offer::kNo)
        verdict = std::max(verdict, VerdictUnder(offered[unit], verdict_of(unit)));
    }
  }
  return verdict;
}

// A lone choice is no such set: it is what remains when an optional path loses its fallback.
bool LiesWithin(const Alternatives& set, const Tier& tier) {
  return set.choices.size() > 1 && std::ranges::all_of(set.choices, [&](const Choice& it) {
           return std::ranges::includes(tier.modules, it.modules);
         });
}

Uses::Outcome Choose(const Alternatives& set, std::span<const Offer> offered,
                     VerdictOf verdict_of) {
  Uses::Outcome best;
  for (size_t i = 0; i < set.choices.size() && best.verdict != Verdict::kFits; ++i) {
    const Verdict verdict = VerdictOfChoice(set.choices[i], offered, verdict_of);
    if (verdict < best.verdict) best = {i, verdict};
  }
  return best;
}

// A module may be in several choices, and is spare only if none of them is used.
void SetSparesAside(std::span<const Alternatives> sets, Uses& uses) {
  const std::vector<Offer> offered = uses.of_unit;
  for (const Alternatives& set : sets) {
    for (const Choice& choice : set.choices) {
      for (const size_t module : choice.modules) uses.of_unit[module] = Offer::kNo;
    }
  }
  for (size_t set = 0; set < sets.size(); ++set) {
    for (size_t i = 0; i < sets[set].choices.size(); ++i) {
      if (uses.outcomes[set].chosen.value_or(i) != i) continue;
      for (const size_t module : sets[set].choices[i].modules)
        uses.of_unit[module] = offered[module];
    }
  }
}

}  // namespace

void Tiers::AddGroup(std::vector<size_t> modules) {
  for (Alternatives& set : alternatives) {
    std::vector<size_t> in_set;
    for (const size_t module : modules) {
      if (std::ranges::any_of(set.choices, [&](const Choice& it) { return Holds(it, module); }))
        in_set.push_back(module);
    }
    if (in_set.empty()) continue;
    for (Choice& choice : set.choices) {
      if (std::ranges::all_of(in_set, [&](size_t it) { return Holds(choice, it); }))
        choice.groups.push_back(unit_count());
    }
  }
  groups.push_back(std::move(modules));
}

std::vector<bool> InvolvedModules(const Tiers& tiers) {
  std::vector<bool> is_involved(tiers.module_count);
  const auto mark = [&](const std::vector<size_t>& modules) {
    for (const size_t module : modules) is_involved[module] = true;
  };
  std::ranges::for_each(tiers.groups, mark);
  std::ranges::for_each(tiers.optional, mark, &Tier::modules);
  for (const Alternatives& set : tiers.alternatives)
    std::ranges::for_each(set.choices, mark, &Alternatives::Choice::modules);
  return is_involved;
}

Offer Offers(const Target& target, const Tier& tier) {
  Offer all = Offer::kYes;
  for (const TierCondition& condition : tier.when) all = std::min(all, Offers(target, condition));
  return all;
}

Uses UsesOn(const Tiers& tiers, const Target& target, VerdictOf verdict_of) {
  Uses uses = {std::vector(tiers.unit_count(), Offer::kYes)};
  for (const Tier& tier : tiers.optional) {
    const Offer offer = Offers(target, tier);
    for (const size_t module : tier.modules)
      uses.of_unit[module] = std::min(uses.of_unit[module], offer);
  }
  UseGroupsWithTheirModules(tiers, uses.of_unit);
  if (tiers.alternatives.empty()) return uses;

  for (const Alternatives& set : tiers.alternatives) {
    const bool is_unused = std::ranges::any_of(tiers.optional, [&](const Tier& tier) {
      return LiesWithin(set, tier) && Offers(target, tier) == Offer::kNo;
    });
    uses.outcomes.push_back(is_unused ? Uses::Outcome{.verdict = Verdict::kNotUsed}
                                      : Choose(set, uses.of_unit, verdict_of));
  }
  SetSparesAside(tiers.alternatives, uses);
  UseGroupsWithTheirModules(tiers, uses.of_unit);
  return uses;
}

}  // namespace spvfit
