#include "analyzer/query/constants.h"

#include <algorithm>
#include <set>

#include "analyzer/query/types.h"

namespace spvfit {
namespace {

constexpr uint32_t kWordBits = 32;
// Longer vectors hold data, never a size.
constexpr uint32_t kMaxComponents = 16;

// Zero for what has no foldable bits.
uint32_t BitsIn(Instruction scalar_type) {
  if (scalar_type.is(Op::OpTypeBool)) return 1;
  return WidthOf(scalar_type) <= kValueBits ? WidthOf(scalar_type) : 0;
}

Scalar Truncate(Scalar value, Instruction scalar_type) {
  const uint32_t width = BitsIn(scalar_type);
  if (!value || width == 0) return std::nullopt;
  return LowBits(*value, width);
}

// The value written in a scalar constant, or the default of a specialization constant.
Scalar WrittenValue(const Module& module, Instruction it) {
  Scalar value;
  if (it.is(Op::OpConstant) || it.is(Op::OpSpecConstant))
    value = it.word(3) | uint64_t{it.word(4)} << kWordBits;
  if (it.is(Op::OpConstantTrue) || it.is(Op::OpSpecConstantTrue)) value = 1;
  if (it.is(Op::OpConstantFalse) || it.is(Op::OpSpecConstantFalse) || it.is(Op::OpConstantNull))
    value = 0;
  return Truncate(value, module.ResultType(it));
}

bool IsComposite(Instruction it) {
  return it.is(Op::OpConstantComposite) || it.is(Op::OpSpecConstantComposite);
}

bool IsReplicated(Instruction it) {
  return it.is(Op::OpConstantCompositeReplicateEXT) ||
         it.is(Op::OpSpecConstantCompositeReplicateEXT);
}

// A lone scalar stands for every component, as the condition of OpSelect does.
Scalar ComponentAt(const std::vector<Scalar>& scalars, size_t index) {
  if (scalars.size() == 1) return scalars[0];
  return index < scalars.size() ? scalars[index] : std::nullopt;
}

}  // namespace

std::optional<uint64_t> FixedValue(const Module& module, Id id) {
  const Instruction it = module.Def(id);
  return IsSpecConstant(it) ? std::nullopt : WrittenValue(module, it);
}

Constants::Constants(const Module& module, const Specialization& specialization)
    : module_(module), specialization_(specialization) {
  // Operands precede their users, so one pass folds expressions of any depth.
  for (const Instruction it : module.All(Op::OpSpecConstantOp)) {
    const Instruction type = module.ResultType(it);
    const Op operation = it.arg<Op>(0);
    if (type.is(Op::OpTypeStruct) || IsArray(type)) {
      Instruction picked;
      if (const Scalar condition = Value(it.arg(1)); operation == Op::OpSelect && condition) {
        picked = Resolve(it.arg(*condition != 0 ? 2 : 3));
      }
      picked_[it.result_id()] = picked;
      continue;
    }
    std::vector<Scalar> scalars = Fold(it);
    scalars.resize(std::min(ComponentCount(type), kMaxComponents));
    for (Scalar& scalar : scalars) scalar = Truncate(scalar, ScalarOf(module, type));
    folded_[it.result_id()] = std::move(scalars);
  }
}

Instruction Constants::Resolve(Id id) const {
  const auto picked = picked_.find(id);
  return picked != picked_.end() ? picked->second : module_.Def(id);
}

Scalar Constants::OverrideFor(Instruction spec_constant) const {
  if (specialization_.empty()) return std::nullopt;
  const auto spec_id =
      module_.decorations().Find(spec_constant.result_id(), spv::Decoration::SpecId);
  const auto found = spec_id ? specialization_.find(*spec_id) : specialization_.end();
  return found != specialization_.end() ? Scalar(found->second) : std::nullopt;
}

Scalar Constants::Value(Id id) const {
  const Instruction it = module_.Def(id);
  if (it.is(Op::OpSpecConstantOp)) {
    const auto found = folded_.find(id);
    return found != folded_.end() && found->second.size() == 1 ? found->second[0] : std::nullopt;
  }
  if (const Scalar value = IsSpecConstant(it) ? OverrideFor(it) : std::nullopt) {
    return Truncate(value, module_.ResultType(it));
  }
  return WrittenValue(module_, it);
}

std::vector<Scalar> Constants::VectorScalars(Id id) const {
  const Instruction it = module_.Def(id);
  const Instruction type = module_.ResultType(it);
  if (!IsConstant(it)) return {};
  if (const auto found = folded_.find(id); found != folded_.end()) return found->second;
  if (!type.is(Op::OpTypeVector)) return {Value(id)};
  std::vector<Scalar> scalars(std::min(ComponentCount(type), kMaxComponents));
  for (size_t i = 0; i < scalars.size(); ++i) {
    scalars[i] = it.is(Op::OpConstantNull) ? 0 : Value(it.arg(IsReplicated(it) ? 0 : i));
  }
  return scalars;
}

std::vector<Scalar> Constants::Scalars(Id id) const {
  if (!IsArray(module_.TypeOf(id))) return VectorScalars(id);
  const Instruction array = Resolve(id);
  if (array.is(Op::OpConstantNull)) return {0};
  std::vector<Scalar> scalars;
  if (!IsComposite(array) && !IsReplicated(array)) return scalars;
  for (const Id element : array.args())
    std::ranges::copy(VectorScalars(element), std::back_inserter(scalars));
  return scalars;
}

std::vector<Scalar> Constants::FoldExtract(Instruction operation) const {
  Instruction composite = Resolve(operation.arg(1));
  for (const uint32_t index : operation.args(2)) {
    if (composite.is(Op::OpConstantNull)) return std::vector<Scalar>(kMaxComponents, 0);
    if (module_.ResultType(composite).is(Op::OpTypeVector)) {
      return {ComponentAt(VectorScalars(composite.result_id()), index)};
    }
    if (!IsComposite(composite) && !IsReplicated(composite)) return {};
    composite = Resolve(composite.arg(IsReplicated(composite) ? 0 : index));
  }
  return VectorScalars(composite.result_id());
}

std::vector<Scalar> Constants::Fold(Instruction operation) const {
  const Op opcode = operation.arg<Op>(0);
  if (opcode == Op::OpCompositeExtract) return FoldExtract(operation);
  std::vector<Scalar> first = VectorScalars(operation.arg(1));
  std::vector<Scalar> second = VectorScalars(operation.arg(2));
  std::vector<Scalar> result;
  if (opcode == Op::OpCompositeInsert) {
    second.resize(std::min(ComponentCount(module_.ResultType(operation)), kMaxComponents));
    if (operation.arg(3) < second.size()) second[operation.arg(3)] = ComponentAt(first, 0);
    return second;
  }
  if (opcode == Op::OpVectorShuffle) {
    first.resize(std::min(ComponentCount(module_.TypeOf(operation.arg(1))), kMaxComponents));
    first.insert(first.end(), second.begin(), second.end());
    for (const uint32_t index : operation.args(3)) result.push_back(ComponentAt(first, index));
    return result;
  }
  if (opcode == Op::OpSelect) {
    const std::vector<Scalar> third = VectorScalars(operation.arg(3));
    for (size_t i = 0; i < second.size(); ++i) {
      const Scalar condition = ComponentAt(first, i);
      result.push_back(condition ? ComponentAt(*condition != 0 ? second : third, i) : std::nullopt);
    }
    return result;
  }
  if (first.size() != ComponentCount(module_.ResultType(operation))) return result;
  const auto width_of = [&](size_t arg) {
    return BitsIn(ScalarOf(module_, module_.TypeOf(operation.arg(arg))));
  };
  const bool unary = operation.args().size() == 2;
  for (size_t i = 0; i < first.size(); ++i) {
    const Scalar left = first[i];
    const Scalar right = unary ? 0 : ComponentAt(second, i);
    const bool known = left && right && width_of(1) != 0;
    result.push_back(known ? FoldScalar(opcode, {*left, width_of(1)}, {*right, width_of(2)})
                           : std::nullopt);
  }
  return result;
}

std::vector<Instruction> Constants::InputsOf(std::span<const Id> ids) const {
  std::set<NodeIndex> seen = {kNoNode};
  std::vector<NodeIndex> pending;
  for (const Id id : ids) pending.push_back(module_.NodeOf(id));
  std::vector<Instruction> inputs;
  while (!pending.empty()) {
    const NodeIndex node = pending.back();
    pending.pop_back();
    if (!seen.insert(node).second) continue;
    const Instruction it = module_.NodeHead(node);
    if (it.is(Op::OpFunction)) continue;
    if (IsSpecConstant(it) && module_.decorations().Has(it.result_id(), spv::Decoration::SpecId))
      inputs.push_back(it);
    std::ranges::copy(module_.References(node), std::back_inserter(pending));
  }
  std::ranges::sort(inputs);
  return inputs;
}

bool Constants::AnyInputIsOverridden(std::span<const Id> ids) const {
  return std::ranges::any_of(InputsOf(ids), [&](Instruction it) { return IsOverridden(it); });
}

}  // namespace spvfit
