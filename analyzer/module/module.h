#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

#include "analyzer/module/decorations.h"
#include "analyzer/module/instruction.h"

namespace spvfit {

inline constexpr size_t kHeaderWords = 5;

struct EntryPoint {
  Instruction instruction;
  spv::ExecutionModel model;
  Id function;
  std::string_view name;
  std::span<const Id> interface;
};

// An enumerant operand, or one set bit of a mask, that has a requirement.
struct EnumerantUse {
  Instruction user;
  OperandKind kind;
  const Token* token;
};

// An id operand whose value belongs to an enumeration: a scope, say.
struct ConstantOperand {
  Instruction user;
  OperandKind kind;
  Id id;
};

// Something newer than the grammar. The rest of its instruction is stepped over.
struct UnknownToken {
  Instruction instruction;
  // "opcode", or the name of an operand kind.
  std::string_view what;
  uint32_t value;
};

// The nodes of the reference graph: whole functions, and the definitions outside them.
using NodeIndex = uint32_t;
inline constexpr NodeIndex kNoNode = UINT32_MAX;

// A decoded module: the instruction graph. Load() makes it, and nothing changes it afterwards.
//
// Every instruction has the operands that the grammar gives it. Every id is defined, and only once,
// unless an unknown instruction may define it. A type or constant refers only to earlier ones,
// except through a pointer. Whether operands have the right types is left to validation.
class Module {
 public:
  // Instructions point into the words, which a move keeps in place and a copy would not.
  Module(Module&&) = default;
  Module& operator=(Module&&) = default;
  Module(const Module&) = delete;
  Module& operator=(const Module&) = delete;
  ~Module() = default;

  // In the host's byte order, header included.
  std::span<const uint32_t> words() const { return words_; }
  Version version() const { return Version{static_cast<uint8_t>(words_[1] >> 8)}; }
  bool byte_swapped() const { return byte_swapped_; }

  // The null instruction's offset is zero, where the header lies.
  size_t ByteOffset(Instruction it) const {
    return it ? (it.words().data() - words_.data()) * sizeof(uint32_t) : 0;
  }

  Site SiteOf(Instruction it) const { return {static_cast<uint32_t>(ByteOffset(it)), it.opcode()}; }
  Instruction At(Site site) const {
    return site ? AtWord(site.offset / sizeof(uint32_t)) : Instruction();
  }

  Instruction First() const { return AtWord(kHeaderWords); }
  // The null instruction follows the last instruction.
  Instruction Next(Instruction it) const {
    return AtWord((it.words().data() - words_.data()) + it.size());
  }

  // One more than the highest id in use.
  size_t id_limit() const { return slots_.size(); }
  Instruction Def(Id id) const {
    return id < slots_.size() && slots_[id].offset != 0 ? Instruction(&words_[slots_[id].offset])
                                                        : Instruction();
  }
  Instruction ResultType(Instruction it) const { return Def(it.type_id()); }
  Instruction TypeOf(Id value) const { return ResultType(Def(value)); }

  // The instructions with one opcode, in order.
  std::span<const Instruction> All(Op opcode) const {
    const Range& range = opcode_ranges_[IndexOf(opcode)];
    return {by_opcode_.data() + range.begin, range.size};
  }
  bool Has(Op opcode) const { return !All(opcode).empty(); }
  // The distinct known opcodes, in order of first use.
  std::span<const Op> opcodes() const { return opcodes_; }

  template <typename Visit>
  void ForEach(std::initializer_list<Op> opcodes, const Visit& visit) const {
    for (const Op opcode : opcodes) {
      for (const Instruction it : All(opcode)) visit(it);
    }
  }
  template <typename Visit>
  void ForEach(OpcodeClass opcode_class, const Visit& visit) const {
    for (const Op opcode : opcodes_) {
      if (FindOpcode(opcode)->opcode_class == opcode_class) ForEach({opcode}, visit);
    }
  }

  const Decorations& decorations() const { return decorations_; }
  std::span<const EntryPoint> entry_points() const { return entry_points_; }
  std::span<const EnumerantUse> enumerant_uses() const { return enumerant_uses_; }
  std::span<const ConstantOperand> constant_operands() const { return constant_operands_; }
  std::span<const UnknownToken> unknown_tokens() const { return unknown_tokens_; }

  // An imported instruction set.
  struct Import {
    Instruction instruction;
    // Null for a set that SPIRV-Headers does not describe.
    const ExtendedSet* grammar = nullptr;
    bool non_semantic = false;

    std::string_view name() const { return instruction.string_arg(0); }
  };
  // The instruction set of an OpExtInst; an empty Import if its operand names no set.
  Import ImportOf(Instruction extended) const;

  size_t node_count() const { return nodes_.size(); }
  // The definition, or the OpFunction.
  Instruction NodeHead(NodeIndex node) const { return AtWord(nodes_[node].begin); }
  // The other nodes that a node names. Among functions, this is the call graph.
  std::span<const NodeIndex> References(NodeIndex node) const {
    return std::span(references_)
        .subspan(nodes_[node].references.begin, nodes_[node].references.size);
  }
  // kNoNode for an id that is local to a function.
  NodeIndex NodeOf(Id id) const { return id < slots_.size() ? slots_[id].node : kNoNode; }
  NodeIndex NodeContaining(Instruction it) const;

 private:
  friend class Loader;

  struct Range {
    uint32_t begin = 0;
    uint32_t size = 0;
  };
  struct Slot {
    uint32_t offset = 0;
    NodeIndex node = kNoNode;
  };
  struct Node {
    uint32_t begin;
    uint32_t end;
    Range references;
  };

  Module() = default;

  Instruction AtWord(size_t offset) const {
    return offset < words_.size() ? Instruction(&words_[offset]) : Instruction();
  }

  std::vector<uint32_t> words_;
  bool byte_swapped_ = false;
  std::vector<Slot> slots_;
  std::vector<Node> nodes_;
  std::vector<NodeIndex> references_;
  std::vector<Instruction> by_opcode_;
  std::vector<Range> opcode_ranges_ = std::vector<Range>(kOpcodeCount + 1);
  std::vector<Op> opcodes_;
  std::vector<Import> imports_;
  std::vector<EntryPoint> entry_points_;
  std::vector<EnumerantUse> enumerant_uses_;
  std::vector<ConstantOperand> constant_operands_;
  std::vector<UnknownToken> unknown_tokens_;
  Decorations decorations_;
};

}  // namespace spvfit
