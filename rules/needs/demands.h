// Gathers needs by the part of the module that has them.
#pragma once

#include <vector>

#include "analyzer/reach.h"
#include "rules/needs/need.h"

namespace spvfit {

// Those of the whole module.
std::vector<Demand> AllDemands(const NeedList& needs);

// Finds those of an entry point in time proportional to what it reaches.
class DemandIndex {
 public:
  DemandIndex(const Module& module, const NeedList& needs);

  std::vector<Demand> Within(const Reach& reach) const;

 private:
  static constexpr uint32_t kEnd = UINT32_MAX;

  const NeedList& needs_;
  // Linked lists of needs, one for each node and a last for the module as a whole.
  std::vector<uint32_t> heads_;
  std::vector<uint32_t> next_;
};

// Whether an instruction only describes the source, so that stripping it changes no behaviour.
bool IsDebugInformation(const Module& module, Instruction it);

// Those that would remain if debug information were stripped.
std::vector<Demand> DemandsWithoutDebugInformation(const Module& module, const NeedList& needs);

}  // namespace spvfit
