// Which findings a project wants, and how grave it holds them. Verdicts are facts, and do not
// change.
#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

#include "profiles/model/target.h"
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

  // Gives findings their configured severities.
  void Grade(Findings& findings) const;
  // Drops those of rules that are off. It comes last, so that their waivers do not look stale.
  void DropIgnored(Findings& findings) const;
  // Returns the positions of the waivers that matched.
  std::vector<size_t> Waive(const std::string& path, std::span<const Target> targets,
                            Findings& findings) const;

 private:
  explicit Policy(const Config& config) : config_(&config), severities_(config.severities) {}

  const Config* config_;
  std::map<const Rule*, std::optional<Severity>> severities_;
  std::vector<const Rule*> named_advice_;
};

// A finding, at its line of the configuration, for each waiver and value that nothing matched.
Findings FindStale(const Config& config, const std::set<size_t>& matched_waivers,
                   const std::set<size_t>& matched_specs);

}  // namespace spvfit
