// Gathers needs by the part of the module that has them.
#pragma once

#include <vector>

#include "analyzer/query/reach.h"
#include "rules/infer/declared.h"
#include "rules/infer/need_list.h"

namespace spvfit {

// Those of the whole module.
std::vector<SitedNeed> AllNeeds(const NeedList& list);

// Finds those of some entry points in time proportional to what they reach.
class NeedIndex {
 public:
  NeedIndex(const Module& module, const NeedList& list, std::span<const SitedNeed> all,
            const Declared& declared);

  std::vector<SitedNeed> Of(const ExecutionModes& modes,
                            std::span<const EntryPoint> entry_points) const;

 private:
  const Module& module_;
  const NeedList& list_;
  // What every entry point has: the needs of the module as a whole, and those that any stage meets.
  std::vector<NeedEntry> shared_;
  // The rest, sorted by the node that owns them.
  std::vector<std::pair<NodeIndex, NeedEntry>> owned_;
};

// Whether an instruction only describes the source, so that stripping it changes no behaviour.
bool IsDebugInformation(const Module& module, Instruction it);

// Those that would remain if debug information were stripped.
std::vector<SitedNeed> NeedsWithoutDebugInformation(const Module& module, const NeedList& list);

}  // namespace spvfit
