// How a project says that its modules go together.

#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "rules/tiers/condition.h"
#include "support/text/errors.h"
#include "support/yaml/reader.h"

namespace spvfit {

enum class GroupKind : uint8_t { kPipeline, kLink };

// Every pattern here matches from the configuration's directory. A `line` is the configuration's,
// and zero for the command line.

// An item of `pipelines` or `links`, which gives a group for each combination of matches.
struct GroupEntry {
  GroupKind kind{};
  std::vector<std::string> patterns;
  int line = 0;
  // From the command line: each pattern as it was typed, which is how reports spell its files.
  std::vector<std::string> typed;
};

struct TierEntry {
  std::string name;
  std::vector<std::string> patterns;
  std::vector<TierCondition> when;
  int line = 0;
};

// Each pattern is one choice.
struct AlternativesEntry {
  std::string name;
  std::vector<std::string> patterns;
  int line = 0;
};

struct GroupingEntries {
  std::vector<GroupEntry> groups;
  std::vector<TierEntry> optional;
  std::vector<AlternativesEntry> alternatives;

  bool empty() const { return groups.empty() && optional.empty() && alternatives.empty(); }
};

// Reads `pipelines`, `links`, `optional` and `alternatives`, from a configuration in `directory`.
GroupingEntries ReadGroupingEntries(YamlReader& yaml, const YamlReader::Fields& fields,
                                    const std::string& directory);

// From the "A,B[,C]" of --pipeline or --link. The patterns are left for the caller to fill in.
absl::StatusOr<GroupEntry> ParseGroupOption(GroupKind kind, const std::string& text);

}  // namespace spvfit
