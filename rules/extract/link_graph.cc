#include "rules/extract/link_graph.h"

#include <algorithm>
#include <vector>

#include "analyzer/query/types.h"
#include "rules/measure/kernel_library.h"

namespace spvfit {
namespace {

constexpr uint32_t kLeftOut = UINT32_MAX;

// For each of the module's nodes, its position in the graph. A constant follows what it names,
// unless that is a function, so two sweeps settle all.
std::vector<uint32_t> PositionsOf(const Module& module) {
  std::vector<bool> is_kept(module.node_count());
  for (NodeIndex node = 0; node < module.node_count(); ++node) {
    const Instruction head = module.NodeHead(node);
    is_kept[node] = head.is(Op::OpFunction) || head.is(Op::OpConstantSampler) || IsVariable(head);
  }
  std::vector<uint32_t> positions(module.node_count(), kLeftOut);
  uint32_t count = 0;
  for (NodeIndex node = 0; node < module.node_count(); ++node) {
    if (!is_kept[node] && !IsDebugInformation(module, module.NodeHead(node))) {
      is_kept[node] =
          std::ranges::any_of(module.References(node), [&](NodeIndex it) { return is_kept[it]; });
    }
    if (is_kept[node]) positions[node] = count++;
  }
  return positions;
}

}  // namespace

LinkGraph LinkGraphOf(const Analysis& analysis, std::span<const VariantNeeds> variants) {
  const Module& module = analysis.module;
  const std::vector<uint32_t> positions = PositionsOf(module);
  const auto add = [&](std::vector<uint32_t>& edges, NodeIndex to) {
    if (to != kNoNode && positions[to] != kLeftOut) edges.push_back(positions[to]);
  };
  LinkGraph graph;
  for (NodeIndex node = 0; node < module.node_count(); ++node) {
    if (positions[node] == kLeftOut) continue;
    LinkGraph::Node& added = graph.nodes.emplace_back(module.SiteOf(module.NodeHead(node)));
    for (const NodeIndex used : module.References(node)) add(added.uses, used);
  }
  for (const Instruction call : module.All(Op::OpFunctionCall)) {
    const NodeIndex caller = module.NodeContaining(call);
    if (caller != kNoNode && positions[caller] != kLeftOut)
      add(graph.nodes[positions[caller]].calls, module.NodeOf(call.arg(0)));
  }
  for (const EntryPoint* it : analysis.entry_points) {
    LinkGraph::Node& added = graph.entry_points.emplace_back(module.SiteOf(it->instruction));
    add(added.uses, module.NodeOf(it->function));
    for (const Id variable : it->interface) add(added.uses, module.NodeOf(variable));
  }
  for (const VariantNeeds& variant : variants) {
    for (const Term& term : LocalVariablesOf(analysis, variant.values)) {
      const NodeIndex node = module.NodeOf(module.At(term.variable).result_id());
      graph.nodes[positions[node]].local_bytes.push_back(term.amount);
    }
  }
  return graph;
}

}  // namespace spvfit
