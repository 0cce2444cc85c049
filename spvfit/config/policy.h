// Which findings a project wants, and how grave it holds them. Verdicts are facts, and do not
// change.

#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "rules/findings/rule.h"
#include "spvfit/config/config.h"

namespace spvfit {

struct RuleSelection {
  // If any are named, only those.
  std::vector<std::string> select;
  std::vector<std::string> ignore;
};

class Policy {
 public:
  // The selection overrides the configuration. Fails on an unknown rule.
  static absl::StatusOr<Policy> Make(const Config& config, const RuleSelection& selection);

  // The advice that the configuration or the selection asks for by name.
  const std::vector<const Rule*>& named_advice() const { return named_advice_; }

  // Gives a finding its configured severity, and says whether its rule is reported.
  bool Grade(Finding& finding) const;

  // Waives a finding in the file at `path`, and adds the positions of the waivers that matched.
  void Waive(std::span<const std::string> names, std::span<const Target> targets, Finding& finding,
             std::set<size_t>& matched) const;

 private:
  explicit Policy(const Config& config) : config_(&config), severities_(config.severities) {}

  const Config* config_;
  std::map<const Rule*, std::optional<Severity>> severities_;
  std::vector<const Rule*> named_advice_;
};

}  // namespace spvfit
