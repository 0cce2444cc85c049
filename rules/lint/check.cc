#include "rules/lint/check.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "rules/extract/locator.h"
#include "rules/lint/rule.h"

namespace spvfit {
namespace {

// Marks the findings from `first` on as those of a rule.
void Attribute(Findings& findings, size_t first, const Rule& rule, std::optional<size_t> target) {
  for (Finding& finding : std::span(findings).subspan(first)) {
    finding.rule = finding.uncertain ? &rules::kUnknownSupport : &rule;
    finding.target = target;
    finding.severity = std::max(finding.severity, rule.severity);
  }
}

void RunModuleRule(const Rule& rule, const ModuleFacts& facts, Findings& findings) {
  const size_t first = findings.size();
  if (rule.check_module != nullptr) rule.check_module(facts, findings);
  Attribute(findings, first, rule, std::nullopt);
}

// One cause gives one finding: of those with a subject in common, the first stays, with the others
// as its notes. Limits are apart for each entry point, and the largest amount stays.
void MergeBySubject(Findings& findings, size_t first) {
  if (findings.size() - first < 2) return;
  std::map<std::tuple<std::string, std::string, Severity, bool>, size_t> positions;
  size_t kept = first;
  for (size_t i = first; i < findings.size(); ++i) {
    Finding& finding = findings[i];
    const auto [entry, added] =
        positions.try_emplace({finding.subject, finding.allowed ? finding.entry_point : "",
                               finding.severity, finding.uncertain},
                              kept);
    Finding& earlier = findings[entry->second];
    if (added) {
      if (kept++ != i) earlier = std::move(finding);
    } else if (finding.needed && earlier.needed) {
      if (std::abs(*finding.needed) > std::abs(*earlier.needed)) earlier = std::move(finding);
    } else {
      if (!finding.fixable && earlier.fixable) std::swap(earlier, finding);
      if (finding.message != earlier.message &&
          std::ranges::count(earlier.notes, finding.message) == 0)
        earlier.notes.push_back(finding.message);
    }
  }
  findings.resize(kept);
}

// What cannot be judged matters less once something is known to fail.
void SoftenUnknowns(std::span<Finding> findings) {
  const auto fails = [](const Finding& it) {
    return it.is_error() && it.rule->verdict == Verdict::kDoesNotFit;
  };
  if (std::ranges::none_of(findings, fails)) return;
  for (Finding& finding : findings) {
    if (!fails(finding)) finding.severity = std::max(finding.severity, Severity::kWarning);
  }
}

Findings RunFitRules(const ModuleFacts& facts, const Variant& variant,
                     std::span<const Target> targets, const DeviceOptions& options) {
  Findings findings;
  const Specialized specialized(facts.analysis, variant.values);
  const DeviceNeeds needs = FindDeviceNeeds(specialized, options);
  for (size_t target = 0; target < targets.size(); ++target) {
    const size_t first_of_target = findings.size();
    for (const Rule* rule : AllRules()) {
      if (rule->check_fit == nullptr) continue;
      const size_t first = findings.size();
      rule->check_fit({facts.analysis, facts.validation, specialized, needs, targets[target]},
                      findings);
      if (findings.size() == first) continue;
      Attribute(findings, first, *rule, target);
      // Everything else would follow from it.
      if (const Rule* broken = findings.back().rule;
          broken == &rules::kWrongApi || broken == &rules::kTakesNoSpirv)
        break;
    }
    MergeBySubject(findings, first_of_target);
    SoftenUnknowns(std::span(findings).subspan(first_of_target));
  }
  for (const Rule* rule : AllRules()) {
    const size_t first = findings.size();
    if (rule->check_variant != nullptr) rule->check_variant(specialized, needs, findings);
    Attribute(findings, first, *rule, std::nullopt);
  }
  return findings;
}

void Worsen(std::vector<Verdict>& verdicts, const Findings& findings) {
  for (const Finding& finding : findings) {
    if (!finding.is_error()) continue;
    for (Verdict& verdict :
         finding.target ? std::span(verdicts).subspan(*finding.target, 1) : std::span(verdicts)) {
      verdict = std::max(verdict, finding.rule->verdict);
    }
  }
}

// Gathers the findings of several variants, so that one which they share is reported once.
class VariantMerger {
 public:
  void Add(Findings findings, const Variant& variant) {
    ++variant_count_;
    for (Finding& finding : findings) {
      const auto [entry, added] =
          positions_.try_emplace({finding.rule, finding.target, finding.message}, merged_.size());
      if (added) merged_.push_back(std::move(finding));
      merged_[entry->second].variants.push_back(variant.label);
    }
  }

  Findings Finish() && {
    for (Finding& finding : merged_) {
      if (finding.variants.size() >= variant_count_) finding.variants.clear();
    }
    return std::move(merged_);
  }

 private:
  std::map<std::tuple<const Rule*, std::optional<size_t>, std::string>, size_t> positions_;
  Findings merged_;
  size_t variant_count_ = 0;
};

// Advice decides a verdict when a target objects to the declaration that it is about.
void DropIdleAdvice(Findings& findings, std::span<const Rule* const> named) {
  std::set<std::string_view> objected;
  for (const Finding& finding : findings) objected.insert(finding.declaration);
  std::erase_if(findings, [&](const Finding& finding) {
    return finding.rule->advice && !objected.contains(finding.subject) &&
           std::ranges::count(named, finding.rule) == 0;
  });
}

void Locate(const Source& source, Findings& findings) {
  Locator locator(source);
  for (Finding& finding : findings) finding.location = locator.Locate(finding.site);
}

}  // namespace

CheckResult Check(const Source& source, const Analysis& analysis, std::span<const Variant> variants,
                  std::span<const Target> targets, const CheckOptions& options) {
  const bool for_vulkan =
      !analysis.declared.is_kernel && std::ranges::count(targets, Api::kVulkan, &Target::api) != 0;
  const Validation validation =
      options.validator_crashed
          ? Validation{.crashed = true}
          : ValidateModule(analysis,
                           for_vulkan || (options.has_lock_file && !analysis.declared.is_kernel));
  const Footprint footprint =
      options.has_lock_file ? MeasureFootprint(analysis, validation, variants) : Footprint();
  const ModuleFacts facts = {source, analysis, validation,
                             options.has_lock_file ? &footprint : nullptr, options.locked};
  const DeviceOptions device_options = {.only_limits = !for_vulkan,
                                        .subgroup_size = options.subgroup_size};
  CheckResult result{.verdicts = std::vector(targets.size(), Verdict::kFits)};
  for (const Rule* rule : AllRules()) RunModuleRule(*rule, facts, result.findings);
  Worsen(result.verdicts, result.findings);

  Findings misfits;
  if (variants.size() > 1) {
    VariantMerger merger;
    for (const Variant& variant : variants) {
      Findings findings = RunFitRules(facts, variant, targets, device_options);
      result.variants.push_back({variant.label, result.verdicts});
      Worsen(result.variants.back().verdicts, findings);
      merger.Add(std::move(findings), variant);
    }
    misfits = std::move(merger).Finish();
  } else if (!targets.empty() || !variants.front().values.empty()) {
    misfits = RunFitRules(facts, variants.front(), targets, device_options);
  }
  Worsen(result.verdicts, misfits);
  std::ranges::move(misfits, std::back_inserter(result.findings));

  if (!options.advice) DropIdleAdvice(result.findings, options.named_advice);
  for (Finding& finding : result.findings) {
    if (options.allow_unknown && finding.rule->verdict == Verdict::kUnknown)
      finding.severity = Severity::kWarning;
  }
  Locate(source, result.findings);
  return result;
}

CheckResult Reject(const LoadFault& fault, std::span<const Target> targets) {
  Findings findings = {{.message = fault.message,
                        .subject = "module",
                        .location = {.offset = fault.byte_offset, .line = fault.line}}};
  Attribute(findings, 0, rules::kMalformedModule, std::nullopt);
  return {std::move(findings), std::vector(targets.size(), Verdict::kDoesNotFit)};
}

Findings RunRules(std::span<const Rule* const> rules, const ModuleFacts& facts) {
  Findings findings;
  for (const Rule* rule : rules) RunModuleRule(*rule, facts, findings);
  Locate(facts.source, findings);
  return findings;
}

Findings ReadingNotes(const Source& source, const Analysis& analysis) {
  Findings findings =
      RunRules({{&rules::kUnknownInstruction, &rules::kAssumedVersion}}, {source, analysis, {}});
  for (Finding& finding : findings) {
    finding.severity = std::max(finding.severity, Severity::kWarning);
    if (finding.rule == &rules::kUnknownInstruction) finding.help = "use a newer spvfit";
  }
  return findings;
}

}  // namespace spvfit
