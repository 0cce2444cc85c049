#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "analyzer/query/reach.h"
#include "rules/solve/comparison.h"
#include "rules/solve/need_index.h"

namespace spvfit {

// What a module's instructions need it to declare. This refers to the module, and is a step on the
// way to ModuleNeeds, which does not.
class Analysis {
 public:
  // With an entry point's name, `entry_points` and `selected` cover only those so named. A module
  // that has none is taken whole.
  explicit Analysis(const Module& analysed,
                    std::optional<std::string_view> entry_point = std::nullopt);

  // `needs` points into `need_list`.
  Analysis(const Analysis&) = delete;
  Analysis& operator=(const Analysis&) = delete;
  Analysis(Analysis&&) = delete;
  Analysis& operator=(Analysis&&) = delete;
  ~Analysis() = default;

  Reach ReachOf(const EntryPoint& entry_point) const { return {module, modes, {&entry_point, 1}}; }

  // One for each of `entry_points`.
  std::vector<Triple> EntryPointTriples() const;

  const Module& module;
  Declared declared;
  ExecutionModes modes;
  NeedList need_list;

  // Of the whole module.
  std::vector<SitedNeed> needs;
  Triple needed;
  Comparison comparison;

  bool has_named_entry_point = false;
  std::vector<const EntryPoint*> entry_points;
  std::vector<SitedNeed> selected_needs;
  Triple selected;
};

}  // namespace spvfit
