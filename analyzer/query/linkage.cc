#include "analyzer/query/linkage.h"

#include <algorithm>

#include "analyzer/query/types.h"

namespace spvfit {

std::vector<Linkage> LinkagesOf(const Module& module) {
  const auto entries = module.decorations().All(spv::Decoration::LinkageAttributes);
  std::vector<Linkage> linkages;
  linkages.reserve(entries.size());
  for (const Decorations::Entry& entry : entries) {
    const Instruction target = module.Def(entry.target);
    if ((!target.is(Op::OpFunction) && !IsVariable(target)) ||
        module.NodeOf(entry.target) == kNoNode)
      continue;
    linkages.push_back({target, entry.instruction.string_arg(2),
                        static_cast<spv::LinkageType>(entry.instruction.words().back())});
  }
  std::ranges::sort(linkages, {}, &Linkage::target);
  return linkages;
}

std::vector<Instruction> Unreferenced(const Module& module, std::vector<Instruction> candidates) {
  if (candidates.empty()) return candidates;
  std::vector<uint8_t> is_sought(module.node_count());
  for (const Instruction it : candidates) is_sought[module.NodeOf(it.result_id())] = 1;
  size_t left = candidates.size();
  for (NodeIndex node = 0; node < module.node_count() && left != 0; ++node) {
    for (const NodeIndex other : module.References(node)) {
      left -= is_sought[other];
      is_sought[other] = 0;
    }
  }
  std::erase_if(candidates,
                [&](Instruction it) { return is_sought[module.NodeOf(it.result_id())] == 0; });
  return candidates;
}

}  // namespace spvfit
