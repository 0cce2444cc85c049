// Logical pointers used as values (SPIR-V 2.16.1, "Logical pointers"; SPV_KHR_variable_pointers).

#include <array>
#include <map>

#include "analyzer/query/pointers.h"
#include "rules/infer/pass.h"

namespace spvfit {
namespace {

using enum Capability;
using spv::StorageClass;

// Groups the pointers that selections join, to find one that chooses between two buffers.
class Joins {
 public:
  explicit Joins(const Module& module) : module_(module) {}

  void Add(Instruction selection, Id operand, NeedList& needs) {
    const Instruction root = RootPointerOf(module_, module_.Def(operand));
    if (root.is(Op::OpConstantNull) || root.is(Op::OpUndef)) return;
    const bool in_descriptor_array = IsVariable(root) && IsArray(DataTypeOf(module_, root));
    if (in_descriptor_array ||
        (!IsVariable(root) && !root.is(Op::OpSelect) && !root.is(Op::OpPhi))) {
      needs.Protect(selection, "choosing between pointers that may be into different buffers",
                    {VariablePointers});
      if (!in_descriptor_array) return;
    }
    // A group that has a variable is led by it.
    Instruction leader = Find(root);
    Instruction other = Find(selection);
    if (leader == other) return;
    if (IsVariable(leader) && IsVariable(other)) {
      needs.Require(selection, "choosing between pointers into different buffers",
                    {VariablePointers});
      return;
    }
    if (IsVariable(other)) std::swap(leader, other);
    leaders_[other] = leader;
  }

 private:
  Instruction Find(Instruction member) {
    Instruction leader = member;
    while (leaders_.contains(leader)) leader = leaders_[leader];
    while (member != leader) member = std::exchange(leaders_[member], leader);
    return leader;
  }

  const Module& module_;
  std::map<Instruction, Instruction> leaders_;
};

void AddValue(Instruction site, Instruction type, NeedList& needs) {
  if (StorageClassOf(type) == StorageClass::StorageBuffer) {
    needs.Require(site, "a variable pointer into a storage buffer",
                  {VariablePointersStorageBuffer});
  } else if (StorageClassOf(type) == StorageClass::Workgroup) {
    needs.Require(site, "a variable pointer into Workgroup memory", {VariablePointers});
  }
}

void AddCall(const Module& module, Instruction call, NeedList& needs) {
  for (const Id id : call.args(1)) {
    const Instruction argument = module.Def(id);
    const StorageClass storage = StorageClassOf(module.ResultType(argument));
    if (storage == StorageClass::StorageBuffer) {
      needs.Require(call, "passing a pointer into a storage buffer",
                    {VariablePointersStorageBuffer});
    } else if (storage == StorageClass::Workgroup && !IsVariable(argument) &&
               !argument.is(Op::OpFunctionParameter)) {
      needs.Require(call, "passing a pointer into Workgroup memory", {VariablePointers});
    }
  }
}

// A selection between two parameters is between buffers if some call passes two.
void AddSelectedParameters(const Module& module, Instruction selection, NeedList& needs) {
  const Instruction first = RootPointerOf(module, module.Def(selection.arg(1)));
  const Instruction second = RootPointerOf(module, module.Def(selection.arg(2)));
  const NodeIndex node = module.NodeContaining(selection);
  if (first == second || !first.is(Op::OpFunctionParameter) ||
      !second.is(Op::OpFunctionParameter) || node == kNoNode)
    return;
  const Instruction function = module.NodeHead(node);
  const auto passed_for = [&](Instruction call, Instruction parameter) {
    const size_t position =
        (module.ByteOffset(parameter) - module.ByteOffset(module.Next(function))) /
        parameter.words().size_bytes();
    return RootPointerOf(module, module.Def(call.arg(1 + position)));
  };
  for (const Instruction call : module.All(Op::OpFunctionCall)) {
    if (call.arg(0) != function.result_id()) continue;
    const Instruction a = passed_for(call, first);
    const Instruction b = passed_for(call, second);
    if (a != b && IsVariable(a) && IsVariable(b))
      needs.Require(selection, "choosing between pointers into different buffers",
                    {VariablePointers});
  }
}

void AddStoredPointers(const Module& module, NeedList& needs) {
  const bool pointer_in_type =
      std::ranges::any_of(module.All(Op::OpTypePointer), [&](Instruction type) {
        const Instruction pointee = WithoutArrays(module, PointeeOf(module, type));
        return IsPointer(pointee) ||
               (pointee.is(Op::OpTypeStruct) && std::ranges::any_of(pointee.args(), [&](Id member) {
                  return IsPointer(WithoutArrays(module, module.Def(member)));
                }));
      });
  if (!pointer_in_type) return;
  // For each type, the pointer type inside it that needs the most.
  const TypeTable<Instruction> held(
      module, [](Instruction type, const TypeTable<Instruction>& table) {
        const StorageClass storage = StorageClassOf(type);
        Instruction pointer =
            storage == StorageClass::StorageBuffer || storage == StorageClass::Workgroup
                ? type
                : Instruction();
        for (const Id part : PartsOf(type)) {
          if (table[part] && StorageClassOf(pointer) != StorageClass::Workgroup)
            pointer = table[part];
        }
        return pointer;
      });
  for (const Instruction it : module.All(Op::OpVariable))
    AddValue(it, held[DataTypeOf(module, it)], needs);
  for (const Instruction it : module.All(Op::OpLoad)) {
    AddValue(it, module.ResultType(it), needs);
    if (StorageClassOf(module.ResultType(it)) == StorageClass::StorageBuffer) {
      needs.Protect(it, "a stored pointer, which may be into any buffer", {VariablePointers});
    }
  }
}

void Run(const PassContext& context, NeedList& needs) {
  const Module& module = context.module;
  const spv::AddressingModel addressing = context.declared.addressing_model;
  if (addressing == spv::AddressingModel::Physical32 ||
      addressing == spv::AddressingModel::Physical64)
    return;

  module.ForEach({Op::OpSelect, Op::OpPhi, Op::OpFunction, Op::OpConstantNull, Op::OpPtrAccessChain,
                  Op::OpUntypedPtrAccessChainKHR},
                 [&](Instruction it) { AddValue(it, module.ResultType(it), needs); });
  module.ForEach({Op::OpPtrEqual, Op::OpPtrNotEqual, Op::OpPtrDiff},
                 [&](Instruction it) { AddValue(it, module.TypeOf(it.arg(0)), needs); });
  for (const Instruction call : module.All(Op::OpFunctionCall)) AddCall(module, call, needs);
  AddStoredPointers(module, needs);

  Joins joins(module);
  module.ForEach({Op::OpSelect, Op::OpPhi}, [&](Instruction it) {
    if (StorageClassOf(module.ResultType(it)) != StorageClass::StorageBuffer) return;
    // OpSelect has a condition and then values; OpPhi has pairs of a value and a block.
    const bool phi = it.is(Op::OpPhi);
    if (!phi) AddSelectedParameters(module, it, needs);
    for (size_t i = phi ? 0 : 1; i < it.args().size(); i += phi ? 2 : 1)
      joins.Add(it, it.arg(i), needs);
  });
}

constexpr std::array kDecided = {VariablePointersStorageBuffer, VariablePointers};

}  // namespace

const Pass passes::kVariablePointers = {"variable pointers", Run, kDecided};

}  // namespace spvfit
