#include "rules/link/program.h"

#include <algorithm>

namespace spvfit {

Program::Program(std::span<const ModuleNeeds* const> members) {
  for (uint32_t member = 0; member < members.size(); ++member) AddMember(*members[member], member);
  for (auto& [name, definitions] : exports_)
    std::ranges::stable_partition(definitions,
                                  [](const auto& it) { return !it.symbol->is_link_once; });
  for (const LinkSymbol& import : imports_) {
    Node& node = nodes_[import.node];
    // The definition is what takes the memory.
    node = {.site = node.site, .is_import = true};
    if (const LinkSymbol* definition = DefinitionOf(import.symbol->name))
      node.uses = node.calls = {definition->node};
  }
}

void Program::AddMember(const ModuleNeeds& needs, uint32_t member) {
  const LinkGraph& graph = needs.symbols.graph;
  const auto first = static_cast<NodeId>(nodes_.size());
  const auto renumbered = [&](const LinkGraph::Node& own) {
    Node node = {InMember(own.site, member), own.uses, own.calls, own.local_bytes};
    for (NodeId& it : node.uses) it += first;
    for (NodeId& it : node.calls) it += first;
    return node;
  };
  for (const LinkGraph::Node& it : graph.nodes) nodes_.push_back(renumbered(it));
  for (size_t i = 0; i < graph.entry_points.size(); ++i)
    kernels_.push_back({&needs.entry_points[i], i, renumbered(graph.entry_points[i])});

  const auto placed = [&](const Symbol& symbol) {
    const auto node =
        std::ranges::lower_bound(graph.nodes, symbol.site, {}, &LinkGraph::Node::site);
    return LinkSymbol{&symbol, member, first + static_cast<NodeId>(node - graph.nodes.begin())};
  };
  for (const Symbol& it : needs.symbols.imports) imports_.push_back(placed(it));
  for (const Symbol& it : needs.symbols.exports) exports_[it.name].push_back(placed(it));
}

const Program::LinkSymbol* Program::DefinitionOf(std::string_view name) const {
  const auto found = exports_.find(name);
  return found != exports_.end() ? &found->second.front() : nullptr;
}

std::vector<Program::NodeId> Program::Reach(std::span<const NodeId> roots,
                                            std::vector<bool>& reached, Extent extent) const {
  std::vector<NodeId> found;
  const auto visit = [&](std::span<const NodeId> ids) {
    for (const NodeId id : ids) {
      if (!reached[id]) found.push_back(id);
      reached[id] = true;
    }
  };
  visit(roots);
  for (size_t next = 0; next < found.size();) {
    const Node& node = nodes_[found[next++]];
    if (extent == kEverything || !node.is_import) visit(node.uses);
  }
  return found;
}

}  // namespace spvfit
