// Which of a project's modules go together.

#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "rules/tiers/tiers.h"
#include "spvfit/groups/entries.h"
#include "spvfit/groups/pattern.h"
#include "spvfit/sources/macros.h"

namespace spvfit {

inline constexpr size_t kMaxGroups = 100'000;

// A pipeline or a link.
struct Group {
  struct Member {
    size_t module = 0;
    // Empty for all of the module's entry points.
    std::string entry_point;

    friend auto operator<=>(const Member&, const Member&) = default;
  };

  GroupKind kind{};
  std::vector<Member> members;
  bool is_typed = false;
};

// Something that an entry asks for, and that is not there.
struct Gap {
  std::string message;
  // The pattern or the module that it is about.
  std::string subject;
  int line = 0;
  // The modules that the entry's other patterns match.
  std::vector<size_t> others;
  // The rest of the entry is in force, so this is only a warning.
  bool is_partial = false;
};

struct Grouping {
  std::vector<Group> groups;
  // Its groups are those above, in the same order.
  Tiers tiers;
  std::vector<Gap> gaps;
};

// A module as the entries see it.
struct Groupable {
  // What reports call it.
  std::string name;
  // What a pattern may call it, from the configuration's directory.
  std::vector<std::string> names;
  Macros permutation;
};

// Fails past kMaxGroups.
absl::StatusOr<Grouping> GroupModules(const GroupingEntries& entries,
                                      std::span<const Groupable> modules);

// The modules that a run must read to judge the `chosen` ones and the groups that were typed: the
// other members of their groups, and their alternatives, with the groups of those.
std::vector<bool> WithCompanions(const Grouping& grouping, std::vector<bool> chosen);

// The same grouping for only the `kept` modules, which are numbered anew.
Grouping Narrowed(const Grouping& grouping, const std::vector<bool>& kept);

}  // namespace spvfit
