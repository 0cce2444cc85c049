#include "analyzer/query/reach.h"

#include <algorithm>
#include <iterator>

namespace spvfit {
namespace {

Id FunctionOf(Instruction mode) { return mode.word(1); }

}  // namespace

Instruction SubjectOf(const Module& module, Instruction it) {
  if (it.is(Op::OpEntryPoint)) return module.Def(it.word(2));
  const bool is_about_first = it.is(Op::OpExecutionMode) || it.is(Op::OpExecutionModeId) ||
                              it.is(Op::OpTypeForwardPointer) ||
                              it.info().opcode_class == OpcodeClass::kAnnotation;
  return is_about_first ? module.Def(it.word(1)) : Instruction();
}

NodeIndex OwnerOf(const Module& module, Instruction it) {
  const Instruction subject = SubjectOf(module, it);
  if (subject.is(Op::OpDecorationGroup)) return kNoNode;
  const NodeIndex node = module.NodeOf(subject.result_id());
  return node != kNoNode ? node : module.NodeContaining(subject ? subject : it);
}

ExecutionModes::ExecutionModes(const Module& module) {
  module.ForEach({Op::OpExecutionMode, Op::OpExecutionModeId},
                 [&](Instruction it) { by_function_.push_back(it); });
  std::ranges::sort(by_function_, {}, [](Instruction it) { return std::pair(FunctionOf(it), it); });
}

std::span<const Instruction> ExecutionModes::Of(const EntryPoint& entry_point) const {
  return std::ranges::equal_range(by_function_, entry_point.function, {}, FunctionOf);
}

Instruction ExecutionModes::Find(const EntryPoint& entry_point, spv::ExecutionMode mode) const {
  for (const Instruction it : Of(entry_point)) {
    if (it.arg<spv::ExecutionMode>(1) == mode) return it;
  }
  return {};
}

[[gnu::flatten]] Reach::Reach(const Module& module, const ExecutionModes& modes,
                              std::span<const EntryPoint> entry_points, Extent extent)
    : reached_(module.node_count()) {
  constexpr size_t kTypicalCount = 128;
  nodes_.reserve(kTypicalCount);
  parents_.reserve(kTypicalCount);
  const auto visit = [&](NodeIndex node, size_t parent) {
    if (contains(node)) return;
    reached_.insert(node);
    nodes_.push_back(node);
    parents_.push_back(parent);
  };
  for (const EntryPoint& entry_point : entry_points) {
    const size_t root = nodes_.size();
    visit(module.NodeOf(entry_point.function), root);
    for (const Id variable : entry_point.interface) visit(module.NodeOf(variable), root);
    for (const Instruction mode : modes.Of(entry_point)) {
      if (!mode.is(Op::OpExecutionModeId)) continue;
      for (const Id operand : mode.args(2)) visit(module.NodeOf(operand), root);
    }
  }
  for (size_t i = 0; i < nodes_.size(); ++i) {
    if (extent == kCallTree && !module.NodeHead(nodes_[i]).is(Op::OpFunction)) continue;
    for (const NodeIndex next : module.References(nodes_[i])) visit(next, i);
  }
}

std::vector<NodeIndex> Reach::PathTo(NodeIndex node) const {
  std::vector<NodeIndex> path;
  for (size_t i = std::ranges::find(nodes_, node) - nodes_.begin(); i < nodes_.size();
       i = parents_[i]) {
    path.push_back(nodes_[i]);
    if (parents_[i] >= i) break;
  }
  std::ranges::reverse(path);
  return path;
}

StageReach::StageReach(const Module& module, const ExecutionModes& modes) : module_(module) {
  std::vector<EntryPoint> sorted(module.entry_points().begin(), module.entry_points().end());
  std::ranges::sort(sorted, {}, &EntryPoint::model);
  for (auto first = sorted.begin(); first != sorted.end();) {
    const auto group = std::ranges::equal_range(sorted, first->model, {}, &EntryPoint::model);
    by_model_.emplace_back(first->model, Reach(module, modes, group));
    first = group.end();
  }
}

bool StageReach::Reaches(spv::ExecutionModel model, Instruction it) const {
  return std::ranges::any_of(by_model_, [&](const auto& entry) {
    return entry.first == model && entry.second.contains(OwnerOf(module_, it));
  });
}

}  // namespace spvfit
