// A cause is what a user must change or find on a device. It is a finding's subject, except that a
// feature or a capability counts under the extension that brings it, if that is lacking too.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"
#include "spvfit/results/results.h"

namespace spvfit {

using Subjects = absl::flat_hash_set<std::string_view>;
using FindingTest = bool (*)(const Finding&);

// The subjects of the findings that pass a test.
Subjects SubjectsOf(std::span<const ModuleResult* const> modules, FindingTest counts);

// The name of each subject's cause.
absl::flat_hash_map<std::string_view, std::string_view> CausesOf(const Subjects& subjects);

// Those of the subjects that are `name`, in any letter case, or bring it, or come with it.
Subjects SubjectsOfCause(std::string_view name, const Subjects& subjects);

struct RankedCause {
  std::string_view name;
  // The other subjects that it stands for, sorted.
  std::vector<std::string_view> brings;
  size_t modules = 0;
  // How many of the modules `spvfit fix` would rid of it.
  size_t fixable = 0;
  // The positions of the targets that have it.
  absl::flat_hash_set<size_t> targets;
  // The first module's path.
  std::string_view example;
};

// The causes of the findings that pass a test, by how many modules have each.
std::vector<RankedCause> RankCauses(std::span<const ModuleResult* const> modules,
                                    FindingTest counts);

}  // namespace spvfit
