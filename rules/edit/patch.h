// Changes to a module's instructions, gathered and then made in one pass.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "analyzer/module/module.h"

namespace spvfit {

// All of an instruction's words but the first.
using Operands = std::vector<uint32_t>;

inline Operands OperandsOf(Instruction it) { return {it.words().begin() + 1, it.words().end()}; }

template <typename Enum>
constexpr uint32_t WordOf(Enum value) {
  return static_cast<uint32_t>(value);
}

void AppendInstruction(std::vector<uint32_t>& words, Op opcode, std::span<const uint32_t> operands);

// Every id keeps its number, so whatever names or decorates one still does.
class Patch {
 public:
  // What happens at one instruction of the module.
  struct Change {
    // Whole instructions, to go before it.
    std::vector<uint32_t> inserted;
    bool is_removed = false;
    // The instruction that takes the place of a removed one, if any does.
    std::vector<uint32_t> replacement;
  };

  explicit Patch(const Module& module)
      : module_(module), version_(module.version()), next_id_(module.id_limit()) {}

  const Module& module() const { return module_; }
  Version version() const { return version_; }
  // By the position of the instruction's first word. The module's size stands for its end.
  const std::map<size_t, Change>& changes() const { return changes_; }
  bool empty() const { return changes_.empty() && version_ == module_.version(); }
  // Grows with each call that changes an instruction.
  size_t steps() const { return steps_; }
  size_t new_id_count() const { return next_id_ - module_.id_limit(); }
  // An instruction that would have more words than its first can count; null if none would.
  Instruction too_long() const { return too_long_; }

  void SetVersion(Version version) { version_ = version; }
  Id NewId() { return next_id_++; }

  void InsertBefore(Instruction it, Op opcode, const Operands& operands);
  void Replace(Instruction it, Op opcode, const Operands& operands);
  void Remove(Instruction it);

  // Adds a type or a constant after all others.
  void AddGlobal(Op opcode, const Operands& operands);
  // The type with these arguments: the module's own, or else one that AddGlobal() adds.
  Id TypeWith(Op opcode, const Operands& arguments);
  void AddDecoration(const Operands& operands);

  // The patched module, in the host's byte order.
  std::vector<uint32_t> Words() const;
  // The instruction that was kept at a site of the patched module, or whose change made it.
  Site OriginOf(Site patched) const;

 private:
  Change& ChangeAt(Instruction it);
  void Append(Instruction at, std::vector<uint32_t>& words, Op opcode, const Operands& operands);

  const Module& module_;
  Version version_;
  Id next_id_;
  std::map<size_t, Change> changes_;
  size_t steps_ = 0;
  Instruction too_long_;
  Instruction after_annotations_;
  std::map<std::pair<Op, Operands>, Id> types_;
};

}  // namespace spvfit
