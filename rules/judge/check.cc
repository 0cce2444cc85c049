#include "rules/judge/check.h"

#include <algorithm>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"
#include "absl/container/inlined_vector.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "rules/judge/merge.h"
#include "rules/judge/registry.h"

namespace spvfit {
namespace {

template <typename Facts>
Verdict Run(const Rule& rule, void (*check)(const Facts&, Reporter&), const Facts& facts,
            Findings* findings) {
  if (check == nullptr) return Verdict::kFits;
  Reporter out(rule, rules::kUnknownSupport, findings);
  check(facts, out);
  return out.verdict();
}

// An OpenCL device turns away each stage of a pipeline by itself, which says all.
Verdict RunFit(const Rule& rule, const FitFacts& facts, Findings* findings) {
  if (rule.check_fit == nullptr ||
      (facts.needs.is_pipeline() && facts.target.api() == Api::kOpenCl))
    return Verdict::kFits;
  return Run(rule, rule.check_fit, facts, findings);
}

void Worsen(std::span<Verdict> verdicts, Verdict verdict) {
  for (Verdict& it : verdicts) it = std::max(it, verdict);
}

Offer UseOf(const CheckOptions& options, size_t target) {
  return options.uses.empty() ? Offer::kYes : options.uses[target];
}

void ApplyUses(const CheckOptions& options, CheckResult& result) {
  for (size_t i = 0; i < options.uses.size(); ++i) {
    result.verdicts[i] = VerdictUnder(options.uses[i], result.verdicts[i]);
    for (VariantVerdicts& variant : result.variants)
      variant.verdicts[i] = VerdictUnder(options.uses[i], variant.verdicts[i]);
  }
}

// What cannot be judged matters less once something is known to fail.
void SoftenUnknowns(Findings& findings) {
  const auto fails = [](const Finding& it) {
    return it.is_error() && it.rule->verdict == Verdict::kDoesNotFit;
  };
  if (std::ranges::none_of(findings, fails)) return;
  for (Finding& finding : findings) {
    if (finding.rule->verdict != Verdict::kUnknown) continue;
    finding.severity = std::max(finding.severity, Severity::kWarning);
    finding.verdict = Verdict::kFits;
  }
}

// Advice decides a verdict when a target objects to the declaration that it is about.
void DropIdleAdvice(Findings& findings, std::span<const Rule* const> named) {
  absl::flat_hash_set<std::string> objected;
  for (const Finding& finding : findings) {
    if (!finding.declaration.empty()) objected.insert(finding.declaration);
  }
  std::erase_if(findings, [&](const Finding& finding) {
    return finding.rule->advice && !objected.contains(finding.subject) &&
           std::ranges::count(named, finding.rule) == 0;
  });
}

// Once a target refuses the module's version, only that finding knows which version would do.
void KeepOneVersionAdvice(Findings& findings) {
  if (std::ranges::count(findings, &rules::kUnsupportedVersion, &Finding::rule) == 0) return;
  std::erase_if(findings, [](const Finding& it) { return it.rule == &rules::kNeedlessVersion; });
  for (Finding& finding : findings) {
    if (finding.rule == &rules::kWrongVersion) finding.help.clear();
  }
}

Finding Unknown(Finding finding) {
  finding.rule = &rules::kUnknownSupport;
  finding.verdict = Verdict::kUnknown;
  return finding;
}

// Applies a policy to the findings of one rule after another, and collects those that remain.
class Collector {
 public:
  explicit Collector(const CheckOptions& options) : options_(options) {}

  // Says whether the policy left all of them in force.
  bool Add(Findings found, std::optional<size_t> target = std::nullopt, size_t variant = 0) {
    bool in_force = true;
    for (Finding& finding : found) {
      finding.target = target;
      finding.variant = variant;
      const bool is_doubtful = target && UseOf(options_, *target) == Offer::kUnknown;
      if (is_doubtful && finding.verdict == Verdict::kDoesNotFit) {
        finding.verdict = Verdict::kUnknown;
        finding.notes.emplace_back(
            "the profile does not say whether the device offers the tier's `when`");
      }
      if (options_.allow_unknown && (is_doubtful || finding.rule->verdict == Verdict::kUnknown))
        finding.severity = std::max(finding.severity, Severity::kWarning);
      const bool reported = !options_.policy || options_.policy(finding);
      const bool hidden = !reported || !finding.waiver.empty();
      in_force &= !hidden;
      if (hidden && (finding.stops_validation || finding.rule->finality == Rule::kFinal))
        AddNotFullyChecked(finding);
      if (reported) findings_.push_back(std::move(finding));
    }
    return in_force;
  }

  Findings& findings() { return findings_; }

 private:
  void AddNotFullyChecked(const Finding& hidden) {
    Finding finding = {
        .message = absl::StrCat("checking stopped at a finding of ", hidden.rule->name, " that is ",
                                hidden.waiver.empty() ? "not reported" : "waived"),
        .subject = "module",
        .site = hidden.site,
        .notes = {hidden.message},
        .rule = &rules::kNotFullyChecked,
        .severity = rules::kNotFullyChecked.severity,
        .target = hidden.target,
        .location = hidden.location};
    options_.policy(finding);
    findings_.push_back(std::move(finding));
  }

  const CheckOptions& options_;
  Findings findings_;
};

class Checker {
 public:
  Checker(const ModuleNeeds& needs, std::span<const Target> targets, const CheckOptions& options)
      : needs_(needs),
        validity_(needs.validity.Spirv(IsForVulkan(targets))),
        targets_(targets),
        options_(options) {}

  CheckResult Check() const {
    CheckResult result = {.verdicts = std::vector(targets_.size(), Verdict::kFits)};
    result.findings = CheckModule(result.verdicts);
    std::ranges::move(CheckVariants(result), std::back_inserter(result.findings));
    ApplyUses(options_, result);
    KeepOneVersionAdvice(result.findings);
    if (!options_.advice) DropIdleAdvice(result.findings, options_.named_advice);
    return result;
  }

 private:
  Findings CheckModule(std::span<Verdict> verdicts) const {
    const ModuleFacts facts = {needs_, validity_, options_.current, options_.locked};
    Findings found;
    for (const Rule* rule : AllRules())
      Worsen(verdicts, Run(*rule, rule->check_module, facts, &found));
    Collector collector(options_);
    collector.Add(std::move(found));
    return std::move(collector.findings());
  }

  Findings CheckVariants(CheckResult& result) const {
    const std::vector<Verdict> of_module = result.verdicts;
    const VariantNeeds& first = needs_.variants.front();
    if (needs_.variants.size() == 1 && first.name.empty() && first.scope == VariantScope())
      return CheckVariant(0, of_module, result.verdicts);

    const std::vector unused(targets_.size(), Verdict::kNotUsed);
    absl::flat_hash_map<std::pair<std::string_view, std::string_view>, size_t> rows;
    VariantMerger merger;
    for (size_t i = 0; i < needs_.variants.size(); ++i) {
      const VariantNeeds& variant = needs_.variants[i];
      const auto [row, is_new] = rows.try_emplace({variant.name, variant.label}, rows.size());
      if (is_new) result.variants.push_back({variant.label, unused, variant.name});
      merger.Add(CheckVariant(i, of_module, result.variants[row->second].verdicts), variant.label);
    }
    Findings findings = std::move(merger).Finish();
    std::ranges::move(TakeWorstRow(result), std::back_inserter(findings));
    return findings;
  }

  // A target that no row is for was not among those that the needs were extracted for.
  Findings TakeWorstRow(CheckResult& result) const {
    Collector collector(options_);
    for (size_t target = 0; target < targets_.size(); ++target) {
      Verdict worst = Verdict::kNotUsed;
      for (const VariantVerdicts& row : result.variants)
        worst = std::max(worst, row.verdicts[target]);
      if (worst == Verdict::kNotUsed && UseOf(options_, target) != Offer::kNo) {
        worst = Verdict::kUnknown;
        collector.Add({Unknown({.message = "no variant was measured for this profile",
                                .subject = "specialization"})},
                      target);
      }
      result.verdicts[target] = std::max(result.verdicts[target], worst);
    }
    return std::move(collector.findings());
  }

  Offer Holds(const VariantNeeds& variant, size_t target) const {
    if (!options_.every_variant) return HoldsFor(variant, targets_[target]);
    return variant.scope.is_measured() ? Offer::kYes : Offer::kNo;
  }

  // Changes only the verdicts of the targets that the variant is for.
  Findings CheckVariant(size_t index, std::span<const Verdict> of_module,
                        std::span<Verdict> verdicts) const {
    const VariantNeeds& variant = needs_.variants[index];
    if (targets_.empty() && variant.values.empty() && variant.group_faults.empty()) return {};
    Collector collector(options_);
    std::vector<size_t> users;
    for (size_t target = 0; target < targets_.size(); ++target) {
      const Offer holds = Holds(variant, target);
      if (holds == Offer::kNo) continue;
      if (holds == Offer::kYes) users.push_back(target);
      Verdict& verdict = verdicts[target] = std::max(verdicts[target], of_module[target]);
      // What holds whatever the values, such as a capability, can still be judged.
      std::ranges::move(holds == Offer::kYes
                            ? CheckFit(variant, index, target, verdict)
                            : CheckFit({.scope = variant.scope}, index, target, verdict),
                        std::back_inserter(collector.findings()));
    }

    Findings found;
    Verdict own = Verdict::kFits;
    for (const Rule* rule : AllRules()) {
      own = std::max(own, Run(*rule, rule->check_variant, variant, &found));
      if (targets_.empty()) Run(*rule, rule->check_without_target, variant, &found);
    }
    for (const size_t target : users) verdicts[target] = std::max(verdicts[target], own);
    if (users.size() == targets_.size()) {
      collector.Add(std::move(found), std::nullopt, index);
    } else {
      for (const size_t target : users) collector.Add(found, target, index);
    }
    return std::move(collector.findings());
  }

  Findings CheckFit(const VariantNeeds& variant, size_t index, size_t target,
                    Verdict& verdict) const {
    if (UseOf(options_, target) == Offer::kNo) return {};
    const FitFacts facts = {needs_, validity_, variant, targets_[target]};
    Collector collector(options_);
    for (const Rule* rule : AllRules()) {
      Findings found;
      const Verdict of_rule = RunFit(*rule, facts, &found);
      if (found.empty()) continue;
      verdict = std::max(verdict, of_rule);
      const bool in_force = collector.Add(std::move(found), target, index);
      if (of_rule == Verdict::kDoesNotFit &&
          (rule->finality == Rule::kFinal ||
           (rule->finality == Rule::kFinalIfReported && in_force)))
        break;
    }
    MergeBySubject(collector.findings());
    SoftenUnknowns(collector.findings());
    return std::move(collector.findings());
  }

  const ModuleNeeds& needs_;
  const SpirvValidity& validity_;
  std::span<const Target> targets_;
  const CheckOptions& options_;
};

}  // namespace

Verdict VerdictUnder(Offer use, Verdict verdict) {
  if (use == Offer::kNo) return Verdict::kNotUsed;
  return use == Offer::kUnknown ? std::min(verdict, Verdict::kUnknown) : verdict;
}

bool IsForVulkan(std::span<const Target> targets) {
  return std::ranges::find(targets, Api::kVulkan, &Target::api) != targets.end();
}

CheckResult Check(const ModuleNeeds& needs, std::span<const Target> targets,
                  const CheckOptions& options) {
  return Checker(needs, targets, options).Check();
}

Verdict Fits(const ModuleNeeds& needs, const Target& target) {
  const SpirvValidity& validity = needs.validity.Spirv(target.api() == Api::kVulkan);
  absl::InlinedVector<const VariantNeeds*, 4> used;
  bool is_unknown = false;
  for (const VariantNeeds& variant : needs.variants) {
    const Offer holds = HoldsFor(variant, target);
    if (holds == Offer::kYes) used.push_back(&variant);
    is_unknown |= holds == Offer::kUnknown;
  }
  Verdict verdict = is_unknown || used.empty() ? Verdict::kUnknown : Verdict::kFits;
  static const VariantNeeds kNoMeasures;
  if (used.empty() && is_unknown) used.push_back(&kNoMeasures);
  for (const Rule* rule : AllRules()) {
    verdict = std::max(verdict, Run(*rule, rule->check_module, {needs, validity}, nullptr));
    for (const VariantNeeds* variant : used) {
      verdict = std::max({verdict, Run(*rule, rule->check_variant, *variant, nullptr),
                          RunFit(*rule, {needs, validity, *variant, target}, nullptr)});
    }
    if (verdict == Verdict::kDoesNotFit) break;
  }
  return verdict;
}

Finding Malformed(std::string message, Location location) {
  return {.message = std::move(message),
          .subject = "module",
          .stops_validation = true,
          .rule = &rules::kMalformedModule,
          .location = std::move(location)};
}

CheckResult Reject(Finding finding, std::span<const Target> targets, const CheckOptions& options) {
  Collector collector(options);
  finding.verdict = Verdict::kDoesNotFit;
  collector.Add({std::move(finding)});
  CheckResult result = {std::move(collector.findings()),
                        std::vector(targets.size(), Verdict::kDoesNotFit)};
  ApplyUses(options, result);
  return result;
}

Findings RunRules(std::span<const Rule* const> rules, const ModuleNeeds& needs, bool for_vulkan) {
  Findings findings;
  for (const Rule* rule : rules)
    Run(*rule, rule->check_module, {needs, needs.validity.Spirv(for_vulkan)}, &findings);
  return findings;
}

void AddUnmeasuredVariants(const ModuleNeeds& needs, bool allow_unknown, Findings& findings) {
  absl::flat_hash_set<std::string_view> names;
  for (const VariantNeeds& variant : needs.variants) {
    if (variant.scope.is_measured() || !names.insert(variant.name).second) continue;
    const std::string properties =
        absl::StrJoin(variant.scope.properties, " and ",
                      [](std::string* out, vk::Property it) { *out += vk::NameOf(it); });
    findings.push_back(Unknown(
        {.message = absl::StrCat("the variant ", variant.name, " takes ", properties,
                                 " from the device, so its needs are known only for configured "
                                 "profiles that state ",
                                 variant.scope.properties.size() == 1 ? "it" : "them"),
         .subject = vk::NameOf(variant.scope.properties.front()),
         .help = "list such `profiles` in spvfit.yaml, or narrow the variant's own",
         .severity = allow_unknown ? Severity::kWarning : Severity::kError}));
  }
}

Findings ReadingNotes(const ModuleNeeds& needs) {
  Findings findings = RunRules({{&rules::kUnknownInstruction, &rules::kAssumedVersion}}, needs,
                               /*for_vulkan=*/false);
  for (Finding& finding : findings) {
    finding.severity = std::max(finding.severity, Severity::kWarning);
    if (finding.rule == &rules::kUnknownInstruction) finding.help = "use a newer spvfit";
  }
  return findings;
}

}  // namespace spvfit
