#include "rules/edit/rewritten.h"

#include <algorithm>
#include <utility>

#include "analyzer/query/types.h"
#include "rules/edit/edit.h"

namespace spvfit {
namespace {

class Copier {
 public:
  Copier(const Module& module, const Names& added) : added_(added) {
    copy_.words.reserve(module.words().size());
    copy_.words.assign(module.words().begin(), module.words().begin() + kHeaderWords);
  }

  void Keep(Instruction it) {
    // Between the last OpCapability and whatever follows, both kinds are in place (SPIR-V 2.4).
    if (!it.is(Op::OpCapability) && !it.is(Op::OpConditionalCapabilityINTEL) && !added_.empty()) {
      copy_.origins.resize(copy_.origins.size() + added_.List().size());
      AppendDeclarations(copy_.words, std::exchange(added_, {}));
    }
    copy_.words.insert(copy_.words.end(), it.words().begin(), it.words().end());
    copy_.origins.push_back(it);
  }

  void Replace(Instruction it, Op opcode, std::span<const uint32_t> operands) {
    AppendInstruction(copy_.words, opcode, operands);
    copy_.origins.push_back(it);
  }

  Rewritten Finish() && { return std::move(copy_); }

 private:
  Names added_;
  Rewritten copy_;
};

// The ids that the bodies of some functions define, but for their first labels, which stay.
std::vector<bool> IdsInBodies(const Module& module, std::span<const NodeIndex> functions) {
  std::vector<bool> in_body(module.id_limit());
  for (const NodeIndex function : functions) {
    bool past_label = false;
    for (Instruction it = module.NodeHead(function); !it.is(Op::OpFunctionEnd);
         it = module.Next(it)) {
      if (past_label && it.result_id() != 0) in_body[it.result_id()] = true;
      past_label |= it.is(Op::OpLabel);
    }
  }
  return in_body;
}

// Whether a name or a decoration is on one of `ids`.
bool IsAbout(Instruction it, const std::vector<bool>& ids) {
  const bool has_target = it.is(Op::OpName) || it.is(Op::OpDecorate) || it.is(Op::OpDecorateId) ||
                          it.is(Op::OpDecorateString);
  return has_target && ids[it.word(1)];
}

// A group may also decorate other ids, so a constant that one gives its SpecId is left alone.
bool CanFreezeScalar(const Module& module, const Constants& constants, Instruction it) {
  const Instruction type = module.ResultType(it);
  return (IsInteger(type) || type.is(Op::OpTypeBool)) && constants.Value(it.result_id()) &&
         std::ranges::all_of(module.decorations().All(spv::Decoration::SpecId, it.result_id()),
                             [&](const Decorations::Entry& entry) {
                               return entry.instruction.word(1) == it.result_id();
                             });
}

std::vector<bool> IdsToFreeze(const Module& module, const Constants& constants) {
  std::vector<bool> frozen(module.id_limit());
  module.ForEach(
      {Op::OpSpecConstantTrue, Op::OpSpecConstantFalse, Op::OpSpecConstant, Op::OpSpecConstantOp},
      [&](Instruction it) { frozen[it.result_id()] = CanFreezeScalar(module, constants, it); });
  for (const Instruction it : module.All(Op::OpSpecConstantComposite)) {
    frozen[it.result_id()] = std::ranges::all_of(
        it.args(), [&](Id part) { return frozen[part] || !IsSpecConstant(module.Def(part)); });
  }
  return frozen;
}

void Freeze(const Module& module, const Constants& constants, Instruction it, Copier& copier) {
  if (it.is(Op::OpSpecConstantComposite))
    return copier.Replace(it, Op::OpConstantComposite, it.words().subspan(1));
  const Instruction type = module.ResultType(it);
  uint64_t bits = constants.Value(it.result_id()).value_or(0);
  std::vector<uint32_t> operands = {it.type_id(), it.result_id()};
  if (type.is(Op::OpTypeBool))
    return copier.Replace(it, bits != 0 ? Op::OpConstantTrue : Op::OpConstantFalse, operands);
  // SPIR-V 2.2.1, "Literal".
  constexpr uint32_t kWordBits = 32;
  if (IsSigned(type)) bits = SignExtend(bits, WidthOf(type));
  operands.push_back(bits);
  if (WidthOf(type) > kWordBits) operands.push_back(bits >> kWordBits);
  copier.Replace(it, Op::OpConstant, operands);
}

}  // namespace

Rewritten WithEmptyBodies(const Module& module, const Names& added,
                          std::span<const NodeIndex> functions) {
  const std::vector<bool> in_body = IdsInBodies(module, functions);
  Copier copier(module, added);
  bool to_empty = false;
  for (Instruction it = module.First(); it; it = module.Next(it)) {
    if (it.is(Op::OpFunction))
      to_empty = std::ranges::count(functions, module.NodeOf(it.result_id())) != 0;
    if (to_empty && it.is(Op::OpLabel)) {
      copier.Keep(it);
      copier.Replace(it, Op::OpUnreachable, {});
      while (!it.is(Op::OpFunctionEnd)) it = module.Next(it);
    }
    to_empty &= !it.is(Op::OpFunctionEnd);
    if (!IsAbout(it, in_body)) copier.Keep(it);
  }
  return std::move(copier).Finish();
}

Rewritten WithFrozenConstants(const Module& module, const Names& added,
                              const Constants& constants) {
  const std::vector<bool> frozen = IdsToFreeze(module, constants);
  Copier copier(module, added);
  for (Instruction it = module.First(); it; it = module.Next(it)) {
    if (IsConstant(it) && frozen[it.result_id()]) {
      Freeze(module, constants, it, copier);
    } else if (!it.is(Op::OpDecorate) || it.arg<spv::Decoration>(1) != spv::Decoration::SpecId ||
               !frozen[it.word(1)]) {
      copier.Keep(it);
    }
  }
  return std::move(copier).Finish();
}

}  // namespace spvfit
