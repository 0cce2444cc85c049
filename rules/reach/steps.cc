// A greedy search. Each target that is left out proposes the least changes that would let it in,
// and the proposal that wins the most is taken, unless a lesser one makes it needless as one step.

#include "rules/reach/steps.h"

#include <algorithm>
#include <functional>
#include <map>
#include <optional>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"

namespace spvfit {
namespace {

// So that time stays linear in the size of a fleet, only so many of the smallest proposals are
// weighed, and as many of those with the most behind them.
constexpr size_t kMostWeighed = 48;
// A higher value for a limit or a version is preferred if it wins this much of what a lower would.
constexpr double kNearlyAll = 0.75;
// Causes win only together unless some of them win this much of their even share.
constexpr double kWorthAStep = 0.2;

constexpr int64_t kUnchanged = INT64_MAX;

// A lever is one cause in the units of one audience, and a ceiling is the amount that it has been
// brought down to. These are by lever.
using Ceilings = std::vector<int64_t>;

struct Proposal {
  // Levers and their new ceilings, by lever.
  std::vector<std::pair<size_t, int64_t>> moves;
  // Of the targets that propose just this, and of all that it would win.
  double backing = 0;
  double gain = 0;
};

// Whether `whole` does all that `part` does.
bool Includes(const Proposal& whole, const Proposal& part) {
  auto next = whole.moves.begin();
  return std::ranges::all_of(part.moves, [&](const auto& move) {
    next = std::find_if(next, whole.moves.end(),
                        [&](const auto& it) { return it.first >= move.first; });
    return next != whole.moves.end() && next->first == move.first && next->second <= move.second;
  });
}

bool IsBetterBegunWith(const Proposal& whole, const Proposal& part) {
  const double portion = static_cast<double>(part.moves.size()) / whole.moves.size();
  const double enough = portion < 1 ? kWorthAStep * portion : kNearlyAll;
  return &part != &whole && part.gain >= enough * whole.gain && Includes(whole, part);
}

// `declarations` are by change. The incidental changes go last.
void MarkIncidental(std::span<const Names> declarations, std::vector<StepChange>& changes) {
  for (size_t i = 0; i < changes.size(); ++i) {
    if (!declarations[i].capabilities.empty()) continue;
    absl::flat_hash_set<size_t> covered;
    for (size_t other = 0; other < changes.size(); ++other) {
      const auto goes_with = [&](Capability it) {
        return declarations[i].extensions.contains_any(AvailabilityOf(it).extensions) ||
               changes[i].cause.label == changes[other].cause.subject;
      };
      if (std::ranges::none_of(declarations[other].capabilities, goes_with)) continue;
      for (const Culprit& culprit : changes[other].culprits) covered.insert(culprit.unit);
    }
    changes[i].is_incidental = std::ranges::all_of(
        changes[i].culprits, [&](const Culprit& it) { return covered.contains(it.unit); });
  }
  std::ranges::stable_partition(changes, std::logical_not(), &StepChange::is_incidental);
}

// Targets that meet the same barriers, and are offered the same options.
struct Fellows {
  size_t first = 0;
  double weight = 0;
  std::vector<uint32_t> barriers;
};

class Search {
 public:
  Search(const Survey& survey, std::span<const double> weights)
      : survey_(survey), weights_(weights), out_(survey.KeptOut([&](size_t i) {
          return survey.barriers[i].is_latent ? nullptr : &survey.barriers[i].blocked;
        })) {
    FindLevers();
    FindFellows();
  }

  std::optional<Step> Next() {
    std::vector<Proposal> proposals = Shortlist(Proposals());
    for (Proposal& proposal : proposals) proposal.gain = WeightOf(WonBy(proposal));
    // No change wins a target that is offered none of some alternatives.
    std::erase_if(proposals, [](const Proposal& it) { return it.gain == 0; });
    std::ranges::stable_sort(proposals, std::greater(), &Proposal::gain);
    const auto best = std::ranges::find_if(proposals, [&](const Proposal& whole) {
      return std::ranges::none_of(proposals,
                                  [&](const Proposal& it) { return IsBetterBegunWith(whole, it); });
    });
    if (best == proposals.end()) return std::nullopt;
    Step step = {ChangesOf(*best), WonBy(*best)};
    ceilings_ = After(*best);
    out_ -= step.won;
    return step;
  }

 private:
  struct Levers {
    size_t own = 0;
    // That of the version in the same units, if they have one.
    std::optional<size_t> version;
  };

  void FindLevers() {
    absl::flat_hash_map<std::pair<size_t, size_t>, size_t> positions;
    std::vector<std::optional<size_t>> versions(survey_.distribution.audiences.size());
    for (const Barrier& barrier : survey_.barriers) {
      const size_t lever =
          positions.try_emplace({barrier.cause, barrier.audience}, positions.size()).first->second;
      levers_.push_back({lever});
      if (survey_.causes[barrier.cause].remedy == Remedy::kLowerVersion)
        versions[barrier.audience] = lever;
    }
    ceilings_.assign(positions.size(), kUnchanged);
    for (size_t i = 0; i < levers_.size(); ++i) {
      const Barrier& barrier = survey_.barriers[i];
      levers_[i].version = versions[barrier.audience];
      // A need that gives way to a prior one is no matter where that is allowed today.
      blocked_.push_back(barrier.is_latent && !barrier.binds_below ? barrier.blocked & out_
                                                                   : barrier.blocked);
      if (barrier.binds_below) after_recompiling_.push_back(i);
    }
  }

  void FindFellows() {
    std::vector<std::vector<uint32_t>> met(survey_.target_count());
    for (uint32_t i = 0; i < blocked_.size(); ++i)
      (blocked_[i] & out_).ForEach([&](size_t target) { met[target].push_back(i); });
    absl::flat_hash_map<std::pair<std::vector<uint32_t>, std::vector<bool>>, size_t> positions;
    out_.ForEach([&](size_t target) {
      if (weights_[target] == 0) return;
      std::vector<bool> offered;
      offered.reserve(survey_.distribution.options.size());
      for (const Portion& option : survey_.distribution.options)
        offered.push_back(option.given.surely.contains(target));
      const auto [entry, is_new] =
          positions.try_emplace({met[target], std::move(offered)}, fellows_.size());
      if (is_new) fellows_.push_back({.first = target, .barriers = std::move(met[target])});
      fellows_[entry->second].weight += weights_[target];
    });
  }

  bool Stands(size_t position, const Ceilings& ceilings) const {
    const Barrier& barrier = survey_.barriers[position];
    const auto& [own, version] = levers_[position];
    return ceilings[own] > barrier.allowed &&
           (!barrier.binds_below || (version && ceilings[*version] < barrier.binds_below->minor));
  }

  void Clear(size_t barrier, Ceilings& ceilings) const {
    if (Stands(barrier, ceilings))
      ceilings[levers_[barrier].own] = survey_.barriers[barrier].allowed;
  }

  std::optional<size_t> OptionOf(size_t barrier) const {
    return survey_.OptionOf(survey_.barriers[barrier]);
  }

  // By option: whether it is the one of its alternatives with the fewest barriers.
  std::vector<bool> EasiestOptions(const Fellows& fellows) const {
    std::vector<bool> is_easiest(survey_.distribution.options.size());
    if (is_easiest.empty()) return is_easiest;
    std::vector<size_t> counts;
    counts.reserve(is_easiest.size());
    for (const Portion& option : survey_.distribution.options)
      counts.push_back(option.given.surely.contains(fellows.first) ? 0 : SIZE_MAX / 2);
    for (const uint32_t barrier : fellows.barriers) {
      if (OptionOf(barrier) && Stands(barrier, ceilings_)) ++counts[*OptionOf(barrier)];
    }
    for (const OptionSet& set : survey_.distribution.sets)
      is_easiest[std::ranges::min(set.options, {}, [&](size_t it) { return counts[it]; })] = true;
    return is_easiest;
  }

  Proposal ProposalOf(const Fellows& fellows, std::span<const size_t> setbacks) const {
    Ceilings ceilings = ceilings_;
    const std::vector<bool> is_easiest = EasiestOptions(fellows);
    // The second round is for what the first has laid bare by lowering a version.
    for (int round = 0; round < 2; ++round) {
      for (const uint32_t barrier : fellows.barriers) {
        const std::optional<size_t> option = OptionOf(barrier);
        if (!option || is_easiest[*option]) Clear(barrier, ceilings);
      }
      if (after_recompiling_.empty()) break;
    }
    for (const size_t barrier : setbacks) Clear(barrier, ceilings);
    Proposal proposal;
    for (size_t lever = 0; lever < ceilings.size(); ++lever) {
      if (ceilings[lever] != ceilings_[lever]) proposal.moves.emplace_back(lever, ceilings[lever]);
    }
    return proposal;
  }

  std::vector<Proposal> Proposals() const {
    // No step may lose a target that fits.
    std::vector<size_t> setbacks;
    for (const size_t barrier : after_recompiling_) {
      if (!(blocked_[barrier] - out_).empty()) setbacks.push_back(barrier);
    }
    std::vector<Proposal> proposals;
    absl::flat_hash_map<decltype(Proposal::moves), size_t> positions;
    for (const Fellows& fellows : fellows_) {
      if (!out_.contains(fellows.first)) continue;
      Proposal proposal = ProposalOf(fellows, setbacks);
      if (proposal.moves.empty()) continue;
      const auto [entry, is_new] = positions.try_emplace(proposal.moves, proposals.size());
      if (is_new) proposals.push_back(std::move(proposal));
      proposals[entry->second].backing += fellows.weight;
    }
    return proposals;
  }

  static std::vector<Proposal> Shortlist(std::vector<Proposal> proposals) {
    std::ranges::stable_sort(
        proposals, {}, [](const Proposal& it) { return std::pair(it.moves.size(), -it.backing); });
    if (proposals.size() <= 2 * kMostWeighed) return proposals;
    std::ranges::stable_sort(proposals.begin() + kMostWeighed, proposals.end(), std::greater(),
                             [](const Proposal& it) { return it.backing / it.moves.size(); });
    proposals.resize(2 * kMostWeighed);
    return proposals;
  }

  Ceilings After(const Proposal& proposal) const {
    Ceilings ceilings = ceilings_;
    for (const auto& [lever, ceiling] : proposal.moves) ceilings[lever] = ceiling;
    return ceilings;
  }

  TargetSet WonBy(const Proposal& proposal) const {
    const Ceilings ceilings = After(proposal);
    return out_ -
           survey_.KeptOut([&](size_t i) { return Stands(i, ceilings) ? &blocked_[i] : nullptr; });
  }

  double WeightOf(const TargetSet& targets) const {
    double weight = 0;
    targets.ForEach([&](size_t target) { weight += weights_[target]; });
    return weight;
  }

  // Every unit that has the cause above its new ceiling, with the amount that it has now.
  using Ranked = std::vector<std::pair<int64_t, Culprit>>;
  struct Gathered {
    Ranked culprits;
    Names declarations;
  };

  void AddCulprits(size_t position, const Ceilings& ceilings, Gathered& gathered) const {
    const Barrier& barrier = survey_.barriers[position];
    const size_t lever = levers_[position].own;
    for (const Barrier::Source& source : barrier.sources) {
      const Atom& atom = *source.atom;
      if (atom.amount <= ceilings[lever]) continue;
      if (!atom.is_whole) gathered.declarations = gathered.declarations | atom.needs->declared;
      for (const Atom::Use& use : atom.uses) {
        if (use.audience != barrier.audience) continue;
        gathered.culprits.push_back(
            {std::min(atom.amount, ceilings_[lever]),
             {use.unit, atom.is_whole ? source.site : use.site, source.message}});
      }
    }
  }

  std::vector<StepChange> ChangesOf(const Proposal& proposal) const {
    const Ceilings ceilings = After(proposal);
    // The units are those behind the barriers that only the moves clear.
    Ceilings unmoved = ceilings;
    std::map<std::pair<Cause, int64_t>, Gathered> by_cause;
    for (size_t i = 0; i < levers_.size(); ++i) {
      const size_t lever = levers_[i].own;
      unmoved[lever] = ceilings_[lever];
      if (Stands(i, unmoved) && !Stands(i, ceilings))
        AddCulprits(i, ceilings,
                    by_cause[{survey_.causes[survey_.barriers[i].cause], ceilings[lever]}]);
      unmoved[lever] = ceilings[lever];
    }
    std::vector<StepChange> changes;
    std::vector<Names> declarations;
    for (auto& [key, gathered] : by_cause) {
      Ranked& ranked = gathered.culprits;
      declarations.push_back(gathered.declarations);
      std::ranges::stable_sort(ranked, {},
                               [](const auto& it) { return std::pair(-it.first, it.second.unit); });
      StepChange& change = changes.emplace_back(key.first, ranked.front().first, key.second);
      absl::flat_hash_set<std::pair<size_t, uint32_t>> listed;
      for (auto& [amount, culprit] : ranked) {
        if (listed.emplace(culprit.unit, culprit.site.member).second)
          change.culprits.push_back(std::move(culprit));
      }
    }
    MarkIncidental(declarations, changes);
    return changes;
  }

  const Survey& survey_;
  std::span<const double> weights_;
  // These two are by barrier.
  std::vector<Levers> levers_;
  std::vector<TargetSet> blocked_;
  // The barriers that have `binds_below`.
  std::vector<size_t> after_recompiling_;
  std::vector<Fellows> fellows_;

  // After the steps so far.
  Ceilings ceilings_;
  TargetSet out_;
};

}  // namespace

std::vector<Step> StepsOf(const Survey& survey, std::span<const double> weights) {
  Search search(survey, weights);
  std::vector<Step> steps;
  while (steps.size() < kMostSteps) {
    std::optional<Step> step = search.Next();
    if (!step) break;
    steps.push_back(*std::move(step));
  }
  return steps;
}

}  // namespace spvfit
