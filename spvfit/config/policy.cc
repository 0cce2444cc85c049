#include "spvfit/config/policy.h"

#include "rules/judge/registry.h"
#include "support/text/errors.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

bool Covers(const Waiver& waiver, const Finding& finding, std::span<const Target> targets) {
  const auto agrees = [](const std::string& wanted, std::string_view actual) {
    return wanted.empty() || Folded(wanted) == Folded(actual);
  };
  return (waiver.rule == nullptr || waiver.rule == finding.rule) &&
         agrees(waiver.subject, finding.subject) &&
         (waiver.entry_point.empty() || waiver.entry_point == finding.entry_point) &&
         agrees(waiver.profile, finding.target ? targets[*finding.target].name() : "");
}

// These say that a file or a setting was not checked, which choosing other rules must not hide.
bool IsAlwaysSelected(const Rule* rule) {
  return rule == &rules::kMalformedModule || rule == &rules::kStaleConfiguration ||
         rule == &rules::kNotFullyChecked;
}

}  // namespace

absl::StatusOr<Policy> Policy::Make(const Config& config, const RuleSelection& selection) {
  Policy policy(config);
  std::set<const Rule*> selected;
  for (const std::string& name : selection.select) {
    SPVFIT_ASSIGN_OR_RETURN(const Rule* rule, FindRule(name));
    selected.insert(rule);
  }
  for (const Rule* rule : AllRules()) {
    const auto stated = policy.severities_.find(rule);
    const bool is_on = stated != policy.severities_.end() && stated->second;
    if (selected.contains(rule) && !is_on) policy.severities_.erase(rule);
    if (!selected.empty() && !selected.contains(rule) && !IsAlwaysSelected(rule))
      policy.severities_[rule] = std::nullopt;
    if (rule->advice && (is_on || selected.contains(rule))) policy.named_advice_.push_back(rule);
  }
  for (const std::string& name : selection.ignore) {
    SPVFIT_ASSIGN_OR_RETURN(const Rule* rule, FindRule(name));
    policy.severities_[rule] = std::nullopt;
  }
  return policy;
}

bool Policy::Grade(Finding& finding) const {
  const auto stated = severities_.find(finding.rule);
  if (stated == severities_.end()) return true;
  finding.severity = stated->second.value_or(finding.severity);
  return stated->second.has_value();
}

void Policy::Waive(std::span<const std::string> names, std::span<const Target> targets,
                   Finding& finding, std::set<size_t>& matched) const {
  if (finding.rule == &rules::kNotFullyChecked) return;
  for (size_t i = 0; i < config_->waivers.size(); ++i) {
    const Waiver& waiver = config_->waivers[i];
    if (!Covers(waiver, finding, targets) ||
        (!waiver.paths.empty() && !config_->Matches(waiver.paths, names)))
      continue;
    finding.severity = Severity::kNote;
    finding.waiver = waiver.reason;
    matched.insert(i);
  }
}

}  // namespace spvfit
