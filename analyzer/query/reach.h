// What entry points reach: their call trees, their interfaces, and the globals that both use.
#pragma once

#include <bitset>
#include <span>
#include <vector>

#include "analyzer/module/module.h"

namespace spvfit {

// What a decoration, an execution mode or an entry point is about; null for other instructions.
Instruction SubjectOf(const Module& module, Instruction it);

// The function or global that holds an instruction, or that holds the instruction's SubjectOf().
// kNoNode if the instruction concerns the whole module.
NodeIndex OwnerOf(const Module& module, Instruction it);

// The execution modes of each entry point.
class ExecutionModes {
 public:
  explicit ExecutionModes(const Module& module);

  std::span<const Instruction> Of(const EntryPoint& entry_point) const;
  // Null if the entry point lacks the mode. Its operands start at arg(2).
  Instruction Find(const EntryPoint& entry_point, spv::ExecutionMode mode) const;

 private:
  std::vector<Instruction> by_function_;
};

// Bits in pages that are made on first use, so that a small set of a huge module's nodes is cheap.
class NodeSet {
 public:
  explicit NodeSet(size_t node_count) : page_of_((node_count / kPageBits) + 1), pages_(1) {}

  bool contains(NodeIndex node) const {
    return pages_[page_of_[node / kPageBits]][node % kPageBits];
  }
  void insert(NodeIndex node) {
    uint16_t& page = page_of_[node / kPageBits];
    if (page == 0) {
      page = pages_.size();
      pages_.emplace_back();
    }
    pages_[page][node % kPageBits] = true;
  }

 private:
  static constexpr size_t kPageBits = 2048;

  std::vector<uint16_t> page_of_;
  // Page 0 stays empty, and stands for every page that has not been made.
  std::vector<std::bitset<kPageBits>> pages_;
};

// The nodes that some entry points use statically.
class Reach {
 public:
  enum Extent : uint8_t {
    kEverything,
    // Functions, and the globals that they or the entry point name directly.
    kCallTree,
  };

  Reach(const Module& module, const ExecutionModes& modes, std::span<const EntryPoint> entry_points,
        Extent extent = kEverything);

  // The nodes nearest to an entry point come first.
  std::span<const NodeIndex> nodes() const { return nodes_; }
  bool contains(NodeIndex node) const { return node == kNoNode || reached_.contains(node); }

  // The shortest chain of references from an entry point to a reached node, both ends included.
  std::vector<NodeIndex> PathTo(NodeIndex node) const;

 private:
  NodeSet reached_;
  std::vector<NodeIndex> nodes_;
  // For each of nodes_, the position of the node that led to it.
  std::vector<uint32_t> parents_;
};

// Which of a module's execution models reach each node.
class StageReach {
 public:
  StageReach(const Module& module, const ExecutionModes& modes);

  bool Reaches(spv::ExecutionModel model, Instruction it) const;

 private:
  const Module& module_;
  std::vector<std::pair<spv::ExecutionModel, Reach>> by_model_;
};

}  // namespace spvfit
