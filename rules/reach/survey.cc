#include "rules/reach/survey.h"

#include <algorithm>
#include <array>
#include <bit>
#include <map>
#include <tuple>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "absl/container/inlined_vector.h"
#include "rules/lint/fit/limits.h"

namespace spvfit {
namespace {

Verdict Run(std::span<const Rule* const> rules, const Atom& atom, const Target& target,
            Findings* findings = nullptr) {
  const ModuleNeeds& needs = *atom.needs;
  const SpirvValidity& validity = needs.validity.Spirv(target.api() == Api::kVulkan);
  const VariantNeeds& variant = needs.variants[atom.variant];
  Verdict verdict = Verdict::kFits;
  for (const Rule* rule : rules) {
    Reporter out(*rule, rules::kUnknownSupport, findings);
    if (rule->check_module != nullptr) rule->check_module({needs, validity}, out);
    if (rule->check_variant != nullptr) rule->check_variant(variant, out);
    if (rule->check_fit != nullptr) rule->check_fit({needs, validity, variant, target}, out);
    verdict = std::max(verdict, out.verdict());
    if (out.verdict() == Verdict::kDoesNotFit && rule->finality != Rule::kNotFinal) break;
  }
  return verdict;
}

// What a kernel asks of a Vulkan device is beside the point, as is the reverse.
bool IsForOtherApi(const Atom& atom, const Target& target) {
  return Run({{&rules::kWrongApi}}, atom, target) != Verdict::kFits;
}

const LimitNeed& LimitOf(const Atom& atom) {
  return atom.needs->variants.front().entry_points.front().limits.front();
}

int64_t AllowedBy(const Target& target, const Atom& atom) {
  if (atom.remedy == Remedy::kLowerVersion) return target.version().minor;
  if (atom.remedy != Remedy::kLowerLimit) return Barrier::kGone;
  return LimitUse(target, atom.needs->entry_points.front(), LimitOf(atom)).MostThatFits();
}

// Each distinct value of a limit takes a set of targets. So that memory stays linear in the size of
// a fleet, a limit with more values than this has them rounded down to their leading bits.
constexpr size_t kMostValues = 256;
constexpr int kLeadingBits = 5;

int64_t RoundedDown(int64_t value) {
  const int dropped =
      std::max<int>(std::bit_width(static_cast<uint64_t>(value)), kLeadingBits) - kLeadingBits;
  return (value >> dropped) << dropped;
}

// The targets that object to one atom for one reason.
struct Objection {
  size_t cause = 0;
  int64_t allowed = Barrier::kGone;
  Site site;
  std::string message;
  bool is_rounded = false;
  TargetSet refusing;
  TargetSet blocked;
};

std::vector<Verdict> VerdictsFrom(const TargetSet& refusing, const TargetSet& blocked,
                                  size_t count) {
  std::vector verdicts(count, Verdict::kFits);
  blocked.ForEach([&](size_t target) { verdicts[target] = Verdict::kUnknown; });
  refusing.ForEach([&](size_t target) { verdicts[target] = Verdict::kDoesNotFit; });
  return verdicts;
}

// Gathers the targets that fail, or else those that fail or may.
class Failures {
 public:
  Failures(const Survey& survey, bool with_doubts)
      : survey_(survey), with_doubts_(with_doubts), required_(survey.target_count()) {
    const TargetSet& all = survey.distribution.all;
    for (const Portion& option : survey.distribution.options)
      by_option_.push_back(all - (with_doubts ? option.given.surely : option.given.possibly));
  }

  void Add(const Barrier& barrier, const TargetSet& targets) {
    const std::optional<size_t> option = survey_.OptionOf(barrier);
    (option ? by_option_[*option] : required_) |= targets;
  }
  void Add(const Barrier& barrier) {
    if (!barrier.is_latent) Add(barrier, with_doubts_ ? barrier.blocked : barrier.refusing);
  }
  void AddAll() {
    for (const Barrier& barrier : survey_.barriers) Add(barrier);
  }

  TargetSet Of(const OptionSet& set) const {
    TargetSet out = set.needing;
    for (const size_t option : set.options) out &= by_option_[option];
    return out;
  }

  TargetSet OfProject() const {
    TargetSet out = required_;
    for (const OptionSet& set : survey_.distribution.sets) out |= Of(set);
    return out;
  }

 private:
  const Survey& survey_;
  bool with_doubts_;
  TargetSet required_;
  std::vector<TargetSet> by_option_;
};

// Options within a portion stand in for one another only if the portion has their whole set.
TargetSet FailuresOf(const Survey& survey, const Portion& portion, bool with_doubts) {
  const Distribution& distribution = survey.distribution;
  std::vector<bool> has_option(distribution.options.size());
  for (const size_t audience : portion.audiences) {
    if (const auto option = distribution.audiences[audience].option) has_option[*option] = true;
  }
  std::vector<const OptionSet*> whole_sets;
  std::vector<bool> has_stand_in(has_option.size());
  for (const OptionSet& set : distribution.sets) {
    if (!std::ranges::all_of(set.options, [&](size_t it) { return has_option[it]; })) continue;
    whole_sets.push_back(&set);
    for (const size_t option : set.options) has_stand_in[option] = true;
  }

  Failures failures(survey, with_doubts);
  TargetSet out(survey.target_count());
  for (const Barrier& it : survey.barriers) {
    if (it.is_latent || !std::ranges::binary_search(portion.audiences, it.audience)) continue;
    failures.Add(it);
    if (const auto option = survey.OptionOf(it); !option || !has_stand_in[*option])
      out |= with_doubts ? it.blocked : it.refusing;
  }
  for (const OptionSet* set : whole_sets) out |= failures.Of(*set);
  return out;
}

class Surveyor {
 public:
  Surveyor(std::span<const ReachUnit> units, std::span<const Target> targets,
           Distribution distribution)
      : units_(units), targets_(targets), peers_(targets), survey_{std::move(distribution)} {}

  void Add(const Atom& atom) {
    objections_.clear();
    cause_.reset();
    const std::vector<Peers>& partition = peers_.Partition(atom.probes);
    rounds_ = atom.remedy == Remedy::kLowerLimit && partition.size() > kMostValues;
    for (const Peers& peers : partition)
      atom.is_whole ? JudgeWhole(atom, peers) : JudgeAlone(atom, peers);
    if (objections_.empty()) return;
    absl::InlinedVector<size_t, 4> audiences;
    for (const Atom::Use& use : atom.uses) {
      if (std::ranges::count(audiences, use.audience) != 0) continue;
      audiences.push_back(use.audience);
      for (const auto& [key, objection] : objections_) Keep(atom, objection, use.audience);
    }
  }

  Survey Finish() && { return std::move(survey_); }

 private:
  void JudgeAlone(const Atom& atom, const Peers& peers) {
    const Target& target = targets_[peers.front()];
    const Verdict verdict =
        atom.forbids_recompiling ? Verdict::kDoesNotFit : Run(atom.rules, atom, target);
    if (verdict == Verdict::kFits || IsForOtherApi(atom, target)) return;
    // One finding is worded for each atom, to learn its subject, which may depend on the API.
    if (!cause_ || cause_api_ != target.api()) {
      Findings findings;
      Run(atom.rules, atom, target, &findings);
      cause_ = Intern({atom.remedy, findings.empty() ? "version" : findings.front().subject,
                       atom.label, atom.remedy == Remedy::kLowerLimit && LimitOf(atom).negative});
      cause_api_ = target.api();
    }
    const int64_t allowed = AllowedBy(target, atom);
    const int64_t kept = rounds_ ? RoundedDown(allowed) : allowed;
    Object(*cause_, kept, verdict, peers).is_rounded |= kept != allowed;
  }

  void JudgeWhole(const Atom& atom, const Peers& peers) {
    const Target& target = targets_[peers.front()];
    Findings findings;
    if (atom.needs == nullptr) {
      findings = {units_[atom.uses.front().unit].rejection};
      findings.front().verdict = Verdict::kDoesNotFit;
    } else if (Run(atom.rules, atom, target) != Verdict::kFits &&
               (atom.remedy == Remedy::kMend || !IsForOtherApi(atom, target))) {
      Run(atom.rules, atom, target, &findings);
    }
    for (Finding& finding : findings) {
      if (finding.verdict == Verdict::kFits) continue;
      const std::string_view label = atom.remedy == Remedy::kMend ? finding.rule->name : "";
      Objection& objection = Object(Intern({atom.remedy, finding.subject, std::string(label)}),
                                    Barrier::kGone, finding.verdict, peers);
      if (!objection.message.empty()) continue;
      objection.site = finding.site;
      objection.message = std::move(finding.message);
    }
  }

  size_t Intern(const Cause& cause) {
    const auto [entry, is_new] = causes_.try_emplace(cause, survey_.causes.size());
    if (is_new) survey_.causes.push_back(cause);
    return entry->second;
  }

  Objection& Object(size_t cause, int64_t allowed, Verdict verdict, const Peers& peers) {
    const auto [entry, is_new] = objections_.try_emplace({cause, allowed});
    Objection& objection = entry->second;
    if (is_new) {
      const TargetSet none(targets_.size());
      objection = {.cause = cause, .allowed = allowed, .refusing = none, .blocked = none};
    }
    for (const uint32_t target : peers) {
      objection.blocked.insert(target);
      if (verdict == Verdict::kDoesNotFit) objection.refusing.insert(target);
    }
    return objection;
  }

  void Keep(const Atom& atom, const Objection& objection, size_t audience) {
    const Given& given = survey_.distribution.audiences[audience].given;
    const TargetSet blocked = objection.blocked & given.possibly;
    if (blocked.empty()) return;
    const auto [entry, is_new] =
        barriers_.try_emplace({objection.cause, audience, objection.allowed, atom.is_latent,
                               atom.binds_below.value_or(kNoVersion).minor},
                              survey_.barriers.size());
    if (is_new) {
      const TargetSet none(targets_.size());
      survey_.barriers.push_back({objection.cause, audience, objection.allowed, atom.is_latent,
                                  atom.binds_below, none, none});
    }
    Barrier& barrier = survey_.barriers[entry->second];
    barrier.refusing |= objection.refusing & given.surely;
    barrier.blocked |= blocked;
    barrier.is_rounded |= objection.is_rounded;
    barrier.sources.push_back({&atom, objection.site, objection.message});
  }

  std::span<const ReachUnit> units_;
  std::span<const Target> targets_;
  PeerIndex peers_;
  Survey survey_;
  // Positions in the survey.
  std::map<Cause, size_t> causes_;
  absl::flat_hash_map<std::tuple<size_t, size_t, int64_t, bool, uint8_t>, size_t> barriers_;

  // Of the atom that is being judged.
  std::map<std::pair<size_t, int64_t>, Objection> objections_;
  std::optional<size_t> cause_;
  Api cause_api_{};
  bool rounds_ = false;
};

}  // namespace

std::vector<Verdict> Survey::Verdicts() const {
  const auto failing = [&](bool with_doubts) {
    Failures failures(*this, with_doubts);
    failures.AddAll();
    return failures.OfProject();
  };
  return VerdictsFrom(failing(false), failing(true), target_count());
}

std::vector<Verdict> Survey::VerdictsOf(const Portion& portion) const {
  const TargetSet& all = distribution.all;
  std::vector<Verdict> verdicts =
      VerdictsFrom(FailuresOf(*this, portion, false) & portion.given.surely,
                   FailuresOf(*this, portion, true) | (all - portion.given.surely), target_count());
  (all - portion.given.possibly).ForEach([&](size_t it) { verdicts[it] = Verdict::kNotUsed; });
  return verdicts;
}

TargetSet Survey::KeptOut(absl::FunctionRef<const TargetSet*(size_t barrier)> targets_of) const {
  Failures failures(*this, /*with_doubts=*/true);
  for (size_t i = 0; i < barriers.size(); ++i) {
    if (const TargetSet* targets = targets_of(i)) failures.Add(barriers[i], *targets);
  }
  return failures.OfProject();
}

std::vector<TargetSet> Survey::Stranded() const {
  Failures failures(*this, /*with_doubts=*/true);
  failures.AddAll();
  std::vector<TargetSet> stranded(distribution.options.size());
  for (const OptionSet& set : distribution.sets) {
    for (const size_t option : set.options) stranded[option] = failures.Of(set);
  }
  return stranded;
}

Survey SurveyOf(std::span<const ReachUnit> units, std::span<const Atom> atoms,
                std::span<const Target> targets, Distribution distribution) {
  Surveyor surveyor(units, targets, std::move(distribution));
  for (const Atom& atom : atoms) surveyor.Add(atom);
  return std::move(surveyor).Finish();
}

}  // namespace spvfit
