#include "rules/reach/atoms.h"

#include <algorithm>
#include <array>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "absl/container/inlined_vector.h"
#include "absl/functional/function_ref.h"
#include "absl/strings/str_cat.h"
#include "rules/joint/joint.h"
#include "rules/judge/registry.h"
#include "rules/lint/fit/recompile.h"
#include "rules/reach/position_in.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

using Rules = std::span<const Rule* const>;

template <const Rule* kRule>
constexpr std::array kOnly = {kRule};

// These have atoms of their own.
constexpr std::array kSplitRules = {
    &rules::kUnsupportedVersion,     &rules::kUnsupportedCapability, &rules::kUnsupportedExtension,
    &rules::kUnsupportedFeature,     &rules::kUnsupportedFormat,     &rules::kLimitExceeded,
    &rules::kUnsupportedCombination, &rules::kUnknownAmount,         &rules::kUnknownSupport};

constexpr std::array kKernelNeedRules = {&rules::kUnsupportedOpenClFeature,
                                         &rules::kUnsupportedSubGroupSize};

// These treat all Vulkan targets alike.
constexpr std::array kApiRules = {&rules::kWrongApi,         &rules::kTakesNoSpirv,
                                  &rules::kInvalidForVulkan, &rules::kInvalidForOpenCl,
                                  &rules::kWrongAddressBits, &rules::kUnresolvedImport};

// The rules that can decide a verdict and are in none of the lists of needs above.
struct OtherRules {
  std::vector<const Rule*> of_module;
  std::vector<const Rule*> of_variant;
  // Nothing is known of what these read, so they run on every target.
  std::vector<const Rule*> unlisted;
};

const OtherRules& Others() {
  static const OtherRules kOthers = [] {
    OtherRules others;
    for (const Rule* rule : AllRules()) {
      const auto is_in = [&](Rules list) { return std::ranges::count(list, rule) != 0; };
      if (rule->severity != Severity::kError || is_in(kSplitRules) || is_in(kKernelNeedRules))
        continue;
      if (rule->check_fit != nullptr && !is_in(kApiRules)) {
        others.unlisted.push_back(rule);
      } else if (rule->check_fit != nullptr || rule->check_variant != nullptr) {
        others.of_variant.push_back(rule);
      } else if (rule->check_module != nullptr) {
        others.of_module.push_back(rule);
      }
    }
    return others;
  }();
  return kOthers;
}

// Equal for atoms that every target judges alike.
class Key {
 public:
  enum Kind : uint8_t {
    kVersion,
    kCapability,
    kChoice,
    kExtension,
    kFeature,
    kFormat,
    kLimit,
    kJoint,
    kScope,
    kInstructions
  };

  template <typename... Parts>
  explicit Key(Kind kind, const Parts&... parts) {
    Add(kind);
    (Add(parts), ...);
  }

  template <typename Number>
    requires std::is_scalar_v<Number>
  void Add(Number number) {
    numbers_.push_back(static_cast<int64_t>(number));
  }
  void Add(Version version) { Add(version.minor); }
  void Add(Amount amount) { AddAll(amount.value(), amount.exact()); }
  void Add(vk::Condition it) { AddAll(it.kind, it.index, it.bits); }
  void Add(const Relief& it) { AddAll(it.feature, it.limit); }
  void Add(const PriorLimit& it) { AddAll(it.limit, it.amount, it.relief); }
  template <typename T>
  void Add(const std::optional<T>& value) {
    Add(value.has_value());
    if (value) Add(*value);
  }
  template <std::ranges::sized_range Range>
  void Add(const Range& items) {
    Add(std::ranges::size(items));
    for (const auto& item : items) Add(item);
  }

  friend bool operator==(const Key&, const Key&) = default;
  template <typename State>
  friend State AbslHashValue(State state, const Key& key) {
    return State::combine(std::move(state), key.numbers_);
  }

 private:
  void AddAll(const auto&... parts) { (Add(parts), ...); }

  absl::InlinedVector<int64_t, 24> numbers_;
};

void AddProbes(const std::optional<Relief>& relief, std::vector<Probe>& probes) {
  if (!relief) return;
  probes.emplace_back(vk::Condition(relief->feature));
  probes.emplace_back(PropertyProbe{relief->limit});
}

std::vector<Probe> ProbesOf(const LimitNeed& need, bool for_kernel) {
  std::vector<Probe> probes;
  if (const auto* property = std::get_if<vk::Property>(&need.limit))
    probes.emplace_back(PropertyProbe{*property, for_kernel});
  AddProbes(need.relief, probes);
  if (need.lifted_by) probes.emplace_back(vk::Condition(*need.lifted_by));
  if (need.prior) {
    probes.emplace_back(PropertyProbe{need.prior->limit, for_kernel});
    AddProbes(need.prior->relief, probes);
  }
  return probes;
}

std::vector<Probe> ProbesOf(const FeatureNeed& need) {
  std::vector<Probe> probes(need.any_of.begin(), need.any_of.end());
  if (need.only_if) probes.emplace_back(*need.only_if);
  if (need.unless_limit) probes.emplace_back(PropertyProbe{*need.unless_limit});
  return probes;
}

// An undeclared extension is excused where a capability or another extension is the cause.
std::vector<Probe> ExtensionProbesOf(const ModuleNeeds& needs) {
  std::vector<Probe> probes;
  for (const Capability it : needs.selected.chosen | needs.selected.implied)
    probes.emplace_back(it);
  for (const Extension extension : needs.declared.extensions | needs.selected.extensions) {
    probes.emplace_back(extension);
    for (const Extension it : needs.AlternativesTo(extension)) probes.emplace_back(it);
  }
  return probes;
}

std::string LabelOf(const JointNeed& need) {
  const JointSummary summary = Summarize(need);
  return summary.amount ? absl::StrCat(Grouped(summary.amount->value()), " ", summary.unit)
                        : summary.text;
}

DeviceNeeds& DeviceNeedsOf(ModuleNeeds& alone) {
  return alone.variants.front().entry_points.front();
}

class Splitter {
 public:
  void Split(size_t position, const ReachUnit& unit) {
    if (unit.audiences.empty()) return;
    position_ = position;
    unit_ = &unit;
    audiences_ = unit.audiences;
    variant_ = 0;
    if (unit.needs == nullptr) {
      AddWhole(Remedy::kMend, {});
      return;
    }
    AddWhole(Remedy::kMend, Others().of_module);
    SplitDeclarations();
    for (; variant_ < needs().variants.size(); ++variant_) {
      audiences_ = unit.audiences;
      AddScope(needs().variants[variant_].scope);
      if (!unit.variant_audiences.empty()) audiences_ = unit.variant_audiences[variant_];
      SplitVariant(needs().variants[variant_]);
    }
  }

  std::vector<Atom> Finish() && { return std::move(atoms_); }

 private:
  const ModuleNeeds& needs() const { return *unit_->needs; }

  void SplitDeclarations() {
    AddVersion();
    for (const Capability it : needs().declared.capabilities) AddCapability(it);
    for (const AnyOf<Capability>& list : needs().undeclared) AddChoice(list);
    for (const Extension it : needs().declared.extensions) AddExtension(it, std::nullopt);
    if (!(needs().selected.extensions - needs().declared.extensions).empty() ||
        std::ranges::any_of(needs().declarations, &Declaration::is_private))
      AddWhole(Remedy::kDoWithout, kOnly<&rules::kUnsupportedExtension>,
               ExtensionProbesOf(needs()));
    if (!needs().validity.vulkan) return;
    for (const LiftedRule& rule : needs().validity.vulkan->lifted)
      AddFeature({.any_of = rule.any_of, .site = rule.fault.site});
  }

  void SplitVariant(const VariantNeeds& variant) {
    AddWhole(Remedy::kMend, Others().of_variant);
    if (!Others().unlisted.empty())
      AddWhole(Remedy::kMend, Others().unlisted, {WholeProfileProbe()});
    if (needs().declared.is_kernel) AddWhole(Remedy::kDoWithout, kKernelNeedRules);
    for (size_t i = 0; i < variant.entry_points.size(); ++i)
      SplitEntryPoint(variant.entry_points[i], needs().entry_points[i].model);
    SplitEntryPoint(variant.library, spv::ExecutionModel::Kernel);
  }

  void SplitEntryPoint(const DeviceNeeds& asked, spv::ExecutionModel model) {
    for (const FeatureNeed& need : asked.features) AddFeature(need);
    for (const FormatNeed& need : asked.formats) AddFormat(need);
    for (const JointNeed& need : asked.joint) AddJoint(need);
    for (const LimitNeed& need : asked.limits) {
      AddLimit(need, model, Remedy::kLowerLimit, /*is_latent=*/false);
      // A need that gives way to a prior one shows once that has come down.
      if (need.prior) AddLimit(need, model, Remedy::kLowerLimit, /*is_latent=*/true);
      if (!need.amount.exact()) AddLimit(need, model, Remedy::kDoWithout, /*is_latent=*/false);
    }
  }

  void AddVersion() {
    const Version version = std::max(needs().declared.version, needs().selected.version);
    if (version == k1_0) return;
    Add(Key(Key::kVersion, version), Site(), [&](ModuleNeeds& alone) {
      alone.declared.version = version;
      return Atom{.rules = kOnly<&rules::kUnsupportedVersion>,
                  .probes = {VersionProbe()},
                  .remedy = Remedy::kLowerVersion,
                  .amount = version.minor};
    });
    const Lowest& lowest = needs().lowest;
    for (const Extension it : ExtensionsOnceRecompiled(needs()))
      AddExtension(it, std::min(InfoOf(it).absorbed_in, version));
    if (lowest.version == k1_0) return;
    const std::optional<Blame>& blame = needs().version_blames.needed;
    Add(Key(Key::kInstructions, lowest.version), blame ? blame->site : Site(), [&](ModuleNeeds&) {
      return Atom{.label = absl::StrCat("what is new in SPIR-V ", ToString(lowest.version)),
                  .is_latent = true,
                  .binds_below = lowest.version,
                  .forbids_recompiling = true};
    });
  }

  Site SiteOf(std::string_view name) const {
    const Blame* blame = needs().BlameFor(name);
    return blame != nullptr ? blame->site : needs().DeclarationOf(name);
  }

  void AddCapability(Capability capability) {
    Add(Key(Key::kCapability, capability), SiteOf(NameOf(capability)), [&](ModuleNeeds& alone) {
      alone.declared.capabilities = {capability};
      return Atom{.rules = kOnly<&rules::kUnsupportedCapability>,
                  .probes = {capability},
                  .label = std::string(NameOf(capability))};
    });
  }

  void AddChoice(const AnyOf<Capability>& list) {
    const Capability chosen = needs().selected.ChoiceAmong(list).value_or(list.front());
    const bool is_implied = needs().declared.enabled.contains_any(list);
    Add(Key(Key::kChoice, list, chosen, is_implied), SiteOf(NameOf(chosen)),
        [&](ModuleNeeds& alone) {
          alone.undeclared = {list};
          alone.selected.capabilities = alone.selected.chosen = {chosen};
          alone.declared.enabled = needs().declared.enabled;
          return Atom{.rules = kOnly<&rules::kUnsupportedCapability>,
                      .probes = {list.begin(), list.end()},
                      .label = std::string(NameOf(chosen))};
        });
  }

  void AddExtension(Extension extension, std::optional<Version> binds_below) {
    Add(Key(Key::kExtension, extension, binds_below), SiteOf(NameOf(extension)),
        [&](ModuleNeeds& alone) {
          alone.declared.extensions = {extension};
          return Atom{.rules = kOnly<&rules::kUnsupportedExtension>,
                      .probes = {extension},
                      .is_latent = binds_below.has_value(),
                      .binds_below = binds_below};
        });
  }

  void AddFeature(const FeatureNeed& need) {
    Add(Key(Key::kFeature, need.any_of, need.only_if, need.advisory, need.unless_limit), need.site,
        [&](ModuleNeeds& alone) {
          DeviceNeedsOf(alone).features = {need};
          return Atom{.rules = kOnly<&rules::kUnsupportedFeature>,
                      .probes = ProbesOf(need),
                      .label = vk::Describe(need.any_of.front())};
        });
  }

  void AddFormat(const FormatNeed& need) {
    Add(Key(Key::kFormat, need.use.format, need.use.access), need.site, [&](ModuleNeeds& alone) {
      DeviceNeedsOf(alone).formats = {need};
      return Atom{.rules = kOnly<&rules::kUnsupportedFormat>,
                  .probes = {need.use},
                  .label = vk::NameOf(need.use)};
    });
  }

  // A variant that takes values from the device is in doubt where the profile lacks them.
  void AddScope(const VariantScope& scope) {
    if (scope.properties.empty()) return;
    Add(Key(Key::kScope, PositionIn(scopes_, scope)), Site(), [&](ModuleNeeds& alone) {
      alone.variants.front().scope = scope;
      return Atom{.rules = kOnly<&rules::kUnknownSupport>,
                  .probes = {WholeProfileProbe()},
                  .label = "a value taken from the device"};
    });
  }

  void AddJoint(const JointNeed& need) {
    std::string label = LabelOf(need);
    // Labels sort the needs coarsely, so that few are compared.
    Alike& alike = joint_needs_.try_emplace(label, joint_needs_.size()).first->second;
    const Key key(Key::kJoint, alike.number, PositionIn(alike.needs, need.what));
    Add(key, need.site, [&](ModuleNeeds& alone) {
      DeviceNeedsOf(alone).joint = {need};
      return Atom{.rules = kOnly<&rules::kUnsupportedCombination>,
                  .probes = {WholeProfileProbe()},
                  .label = std::move(label)};
    });
  }

  // kDoWithout is for the part of the amount that cannot be folded.
  void AddLimit(const LimitNeed& need, spv::ExecutionModel model, Remedy remedy, bool is_latent) {
    const bool for_kernel = model == spv::ExecutionModel::Kernel;
    Key key(Key::kLimit, need.limit.index(), need.amount, need.negative, need.advisory, need.relief,
            need.lifted_by, for_kernel, remedy, is_latent);
    std::visit([&](auto limit) { key.Add(limit); }, need.limit);
    if (!is_latent) key.Add(need.prior);
    Add(std::move(key), need.site, [&](ModuleNeeds& alone) {
      LimitNeed& own = DeviceNeedsOf(alone).limits.emplace_back(need);
      if (is_latent) own.prior.reset();
      alone.entry_points.front().model = model;
      const bool lowers = remedy == Remedy::kLowerLimit;
      return Atom{.rules = lowers ? kOnly<&rules::kLimitExceeded> : kOnly<&rules::kUnknownAmount>,
                  .probes = ProbesOf(own, for_kernel),
                  .remedy = remedy,
                  .label = lowers ? "" : "a size that cannot be folded",
                  .amount = need.amount.value(),
                  .is_latent = is_latent};
    });
  }

  // `make` puts the need into a module that has no other, and is called only for a new atom.
  void Add(Key key, Site site, absl::FunctionRef<Atom(ModuleNeeds& alone)> make) {
    key.Add(needs().declared.is_kernel);
    const auto [entry, is_new] = positions_.try_emplace(std::move(key), atoms_.size());
    if (is_new) {
      auto alone = std::make_shared<ModuleNeeds>();
      alone->declared.is_kernel = needs().declared.is_kernel;
      alone->entry_points.resize(1);
      alone->variants.emplace_back().entry_points.resize(1);
      atoms_.push_back(make(*alone));
      atoms_.back().needs = std::move(alone);
    }
    AddUses(atoms_[entry->second], site);
  }

  void AddWhole(Remedy remedy, Rules rules, std::vector<Probe> probes = {}) {
    atoms_.push_back({.needs = unit_->needs,
                      .variant = variant_,
                      .is_whole = true,
                      .rules = rules,
                      .probes = std::move(probes),
                      .remedy = remedy});
    AddUses(atoms_.back(), Site());
  }

  void AddUses(Atom& atom, Site site) const {
    for (const size_t audience : audiences_) {
      const Atom::Use* last = atom.uses.empty() ? nullptr : &atom.uses.back();
      if (last == nullptr || last->unit != position_ || last->audience != audience ||
          last->site.member != site.member)
        atom.uses.push_back({position_, audience, site});
    }
  }

  // The distinct joint needs that have one label, and the number that stands for the label.
  struct Alike {
    size_t number = 0;
    std::vector<decltype(JointNeed::what)> needs;
  };

  std::vector<Atom> atoms_;
  absl::flat_hash_map<Key, size_t> positions_;
  absl::flat_hash_map<std::string, Alike> joint_needs_;
  std::vector<VariantScope> scopes_;

  // What is being split.
  size_t position_ = 0;
  const ReachUnit* unit_ = nullptr;
  size_t variant_ = 0;
  std::span<const size_t> audiences_;
};

}  // namespace

std::vector<Atom> AtomsOf(std::span<const ReachUnit> units) {
  Splitter splitter;
  for (size_t i = 0; i < units.size(); ++i) splitter.Split(i, units[i]);
  return std::move(splitter).Finish();
}

}  // namespace spvfit
