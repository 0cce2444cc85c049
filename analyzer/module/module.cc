#include "analyzer/module/module.h"

#include <algorithm>

namespace spvfit {

Module::Import Module::ImportOf(Instruction extended) const {
  const Instruction import = Def(extended.word(3));
  if (!import.is(Op::OpExtInstImport)) return {};
  return *std::ranges::lower_bound(imports_, import, {}, &Import::instruction);
}

NodeIndex Module::NodeContaining(Instruction it) const {
  const size_t offset = ByteOffset(it) / sizeof(uint32_t);
  const auto node = std::ranges::upper_bound(nodes_, offset, {}, &Node::end);
  return node != nodes_.end() && node->begin <= offset ? node - nodes_.begin() : kNoNode;
}

}  // namespace spvfit
