// Gathers needs by the part of the module that has them.
#pragma once

#include <vector>

#include "analyzer/reach.h"
#include "rules/needs/declared.h"
#include "rules/needs/need.h"

namespace spvfit {

// Those of the whole module.
std::vector<Demand> AllDemands(const NeedList& needs);

// Finds those of some entry points in time proportional to what they reach.
class DemandIndex {
 public:
  DemandIndex(const Module& module, const NeedList& needs, std::span<const Demand> all,
              const Declared& declared);

  std::vector<Demand> Of(const ExecutionModes& modes,
                         std::span<const EntryPoint> entry_points) const;

 private:
  const Module& module_;
  const NeedList& needs_;
  // What every entry point has: the needs of the module as a whole, and those that any stage meets.
  std::vector<Need> shared_;
  // The rest, sorted by the node that owns them.
  std::vector<std::pair<NodeIndex, Need>> owned_;
};

// Whether an instruction only describes the source, so that stripping it changes no behaviour.
bool IsDebugInformation(const Module& module, Instruction it);

// Those that would remain if debug information were stripped.
std::vector<Demand> DemandsWithoutDebugInformation(const Module& module, const NeedList& needs);

}  // namespace spvfit
