#include "spvfit/config/policy.h"

#include <algorithm>

#include "rules/lint/rule.h"
#include "support/files/paths.h"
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

}  // namespace

absl::StatusOr<Policy> Policy::Make(const Config& config, const RuleSelection& selection) {
  Policy policy(config);
  std::set<const Rule*> selected;
  for (const std::string& name : selection.select) {
    const auto rule = FindRule(name);
    if (!rule.ok()) return rule.status();
    selected.insert(*rule);
  }
  for (const Rule* rule : AllRules()) {
    const auto stated = policy.severities_.find(rule);
    const bool is_on = stated != policy.severities_.end() && stated->second;
    if (selected.contains(rule) && !is_on) policy.severities_.erase(rule);
    if (!selected.empty() && !selected.contains(rule)) policy.severities_[rule] = std::nullopt;
    if (rule->advice && (is_on || selected.contains(rule))) policy.named_advice_.push_back(rule);
  }
  for (const std::string& name : selection.ignore) {
    const auto rule = FindRule(name);
    if (!rule.ok()) return rule.status();
    policy.severities_[*rule] = std::nullopt;
  }
  return policy;
}

void Policy::Grade(Findings& findings) const {
  for (Finding& finding : findings) {
    if (const auto stated = severities_.find(finding.rule); stated != severities_.end())
      finding.severity = stated->second.value_or(finding.severity);
  }
}

void Policy::DropIgnored(Findings& findings) const {
  std::erase_if(findings, [&](const Finding& finding) {
    return severities_.contains(finding.rule) && !severities_.at(finding.rule);
  });
}

std::vector<size_t> Policy::Waive(const std::string& path, std::span<const Target> targets,
                                  Findings& findings) const {
  std::vector<size_t> matched;
  if (findings.empty() || config_->waivers.empty()) return matched;
  const std::string relative = PathFrom(config_->directory(), path);
  for (size_t i = 0; i < config_->waivers.size(); ++i) {
    const Waiver& waiver = config_->waivers[i];
    if (!waiver.paths.empty() && !MatchesAny(waiver.paths, relative)) continue;
    for (Finding& finding : findings) {
      if (!Covers(waiver, finding, targets)) continue;
      finding.severity = Severity::kNote;
      finding.waiver = waiver.reason;
      matched.push_back(i);
    }
  }
  return matched;
}

Findings FindStale(const Config& config, const std::set<size_t>& matched_waivers,
                   const std::set<size_t>& matched_specs) {
  Findings findings;
  const auto add = [&](std::string message, std::string subject, int line) {
    findings.push_back({.message = std::move(message),
                        .subject = std::move(subject),
                        .severity = rules::kStaleConfiguration.severity,
                        .help = "remove or correct it",
                        .rule = &rules::kStaleConfiguration,
                        .location = {.line = static_cast<size_t>(line)}});
  };
  for (size_t i = 0; i < config.specs.size(); ++i) {
    const std::string& key = config.specs[i].setting.key;
    if (!matched_specs.contains(i))
      add(absl::StrCat("no module has a specialization constant ", key), key, config.specs[i].line);
  }
  for (size_t i = 0; i < config.waivers.size(); ++i) {
    const Waiver& waiver = config.waivers[i];
    const std::string what =
        waiver.subject.empty() ? std::string(waiver.rule->name) : waiver.subject;
    if (!matched_waivers.contains(i))
      add(absl::StrCat("the waiver of ", what, " matches no finding"), what, waiver.line);
  }
  return findings;
}

}  // namespace spvfit
