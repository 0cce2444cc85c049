// Cooperative vectors (VK_NV_cooperative_vector).

#include <set>

#include "absl/strings/str_cat.h"
#include "rules/joint/components.h"
#include "rules/measure/components.h"
#include "rules/measure/pass.h"

namespace spvfit {
namespace {

using Component = spv::ComponentType;
using MatrixLayout = spv::CooperativeVectorMatrixLayout;
using Operands = spv::CooperativeMatrixOperandsMask;
using vk::Feature;
using vk::Property;

constexpr std::initializer_list<Op> kMultiplies = {Op::OpCooperativeVectorMatrixMulNV,
                                                   Op::OpCooperativeVectorMatrixMulAddNV};

template <typename T>
std::optional<T> ConstantAt(const Stage& stage, Instruction it, size_t operand) {
  const Scalar value = stage.constants.Value(it.arg(operand));
  return value ? std::optional(static_cast<T>(*value)) : std::nullopt;
}

Instruction ScalarAt(const Stage& stage, Instruction it, size_t operand) {
  return ScalarOf(stage.module, stage.module.TypeOf(it.arg(operand)));
}

// Long vectors share the opcode. Where a module may have both, the cooperative ones are those that
// the extension's instructions use.
std::set<Instruction> FindTypes(const Stage& stage) {
  std::set<Instruction> types;
  if (!stage.analysis.declared.enabled.contains(Capability::LongVectorEXT)) {
    stage.ForEach({Op::OpTypeVectorIdEXT}, [&](Instruction type) { types.insert(type); });
    return types;
  }
  const auto add = [&](Instruction it) {
    types.insert(stage.module.ResultType(it));
    for (size_t operand = 0; operand < 4; ++operand) {
      // A load's third operand, like a store's fourth, is a literal.
      const bool is_literal = (it.is(Op::OpCooperativeVectorLoadNV) && operand > 1) ||
                              (it.is(Op::OpCooperativeVectorStoreNV) && operand > 2);
      if (!is_literal) types.insert(stage.module.TypeOf(it.arg(operand)));
    }
  };
  stage.ForEach(kMultiplies, add);
  stage.ForEach({Op::OpCooperativeVectorLoadNV, Op::OpCooperativeVectorStoreNV,
                 Op::OpCooperativeVectorReduceSumAccumulateNV,
                 Op::OpCooperativeVectorOuterProductAccumulateNV},
                add);
  std::erase_if(types, [](Instruction type) { return !type.is(Op::OpTypeVectorIdEXT); });
  return types;
}

void AddType(const Stage& stage, Instruction type, DeviceNeeds& needs) {
  needs.limits.push_back({.limit = Property::maxCooperativeVectorComponents,
                          .amount = Amount::Count(stage.constants.Value(type.arg(1))),
                          .unit = "components in a cooperative vector",
                          .vuid = "VUID-RuntimeSpirv-maxCooperativeVectorComponents-10094",
                          .site = stage.SiteOf(type),
                          .inputs = {type.arg(1)}});
  const Instruction scalar = ScalarOf(stage.module, type);
  needs.joint.push_back({.what = VectorTypeNeed{ScalarTypeOf(scalar, IsSigned(scalar))},
                         .vuid = "VUID-RuntimeSpirv-OpTypeCooperativeVector-10095",
                         .site = stage.SiteOf(type)});
}

void AddMultiply(const Stage& stage, Instruction it, DeviceNeeds& needs) {
  // A bias puts three operands ahead of M, K, the layout, Transpose, the stride and the mask.
  const bool adds = it.is(Op::OpCooperativeVectorMatrixMulAddNV);
  constexpr size_t kBias = 7;
  const size_t layout_at = adds ? 10 : 7;
  const auto has = [&](Operands bit) { return (it.arg<Operands>(layout_at + 3) & bit) == bit; };
  const Instruction input_scalar = ScalarAt(stage, it, 0);
  const Instruction result_scalar = ScalarOf(stage.module, stage.module.ResultType(it));
  const bool input_signed = has(Operands::MatrixBSignedComponentsKHR);
  const bool result_signed = has(Operands::MatrixResultSignedComponentsKHR);
  const auto read_as = ConstantAt<Component>(stage, it, 1);
  const auto matrix = ConstantAt<Component>(stage, it, 4);
  const auto bias = adds ? ConstantAt<Component>(stage, it, kBias) : std::nullopt;
  const auto transpose = ConstantAt<bool>(stage, it, layout_at + 1);

  JointNeed need = {
      .what = UnfoldedVectorNeed(),
      .vuid = "VUID-RuntimeSpirv-OpCooperativeVectorMatrixMulNV-10089",
      .site = stage.SiteOf(it),
      .inputs = {it.arg(1), it.arg(4), adds ? it.arg(kBias) : it.arg(4), it.arg(layout_at + 1)}};
  if (read_as && matrix && transpose && (bias || !adds)) {
    need.what = VectorMultiplyNeed{.input = ScalarTypeOf(input_scalar, input_signed),
                                   .input_interpretation = *read_as,
                                   .matrix_interpretation = *matrix,
                                   .bias_interpretation = bias,
                                   .result = ScalarTypeOf(result_scalar, result_signed),
                                   .transpose = *transpose};
  }
  needs.joint.push_back(std::move(need));

  const auto layout = ConstantAt<MatrixLayout>(stage, it, layout_at);
  if ((matrix == Component::FloatE4M3NV || matrix == Component::FloatE5M2NV) && layout &&
      layout != MatrixLayout::InferencingOptimalNV && layout != MatrixLayout::TrainingOptimalNV)
    needs.faults.push_back(
        {"a matrix of 8-bit floats must have an inferencing-optimal or training-optimal layout",
         "VUID-RuntimeSpirv-OpCooperativeVectorMatrixMulNV-10090", stage.SiteOf(it)});
}

// What both of the training instructions ask of their destination.
void AddAccumulation(const Stage& stage, Instruction it, std::optional<Component> component,
                     std::string_view vuid, DeviceNeeds& needs) {
  const spv::StorageClass storage = StorageClassOf(stage.module.TypeOf(it.arg(0)));
  if (storage != spv::StorageClass::StorageBuffer &&
      storage != spv::StorageClass::PhysicalStorageBuffer)
    needs.faults.push_back(
        {"a cooperative vector can be accumulated only into StorageBuffer or PhysicalStorageBuffer "
         "memory",
         std::string(vuid), stage.SiteOf(it)});
  const bool half = component == Component::Float16NV;
  if (!half && component != Component::Float32NV) {
    needs.faults.push_back({"a cooperative vector can be accumulated only as float16 or float32",
                            std::string(vuid), stage.SiteOf(it)});
    return;
  }
  needs.features.push_back(
      {.any_of = {vk::Condition::Bits(
           half ? Property::cooperativeVectorTrainingFloat16Accumulation
                : Property::cooperativeVectorTrainingFloat32Accumulation)},
       .what = absl::StrCat("accumulating a cooperative vector as ", half ? "float16" : "float32"),
       .vuid = std::string(vuid),
       .site = stage.SiteOf(it),
       .only_if = Feature::cooperativeVectorTraining});
}

void AddOuterProduct(const Stage& stage, Instruction it, DeviceNeeds& needs) {
  constexpr std::string_view kVuid =
      "VUID-RuntimeSpirv-OpCooperativeVectorOuterProductAccumulateNV-10093";
  constexpr size_t kInterpretation = 5;
  const auto layout = ConstantAt<MatrixLayout>(stage, it, 4);
  const auto component = ConstantAt<Component>(stage, it, kInterpretation);
  if (!IsHalf(ScalarAt(stage, it, 2)) || !IsHalf(ScalarAt(stage, it, 3)))
    needs.faults.push_back(
        {"an outer product's vectors must be of float16", std::string(kVuid), stage.SiteOf(it)});
  if (!layout || !component) {
    needs.joint.push_back({UnfoldedVectorNeed(), std::string(kVuid), stage.SiteOf(it)});
    return;
  }
  if (layout != MatrixLayout::TrainingOptimalNV)
    needs.faults.push_back({"an outer product's matrix must have the training-optimal layout",
                            std::string(kVuid), stage.SiteOf(it)});
  AddAccumulation(stage, it, component, kVuid, needs);
}

void Run(const Stage& stage, DeviceNeeds& needs) {
  if (!stage.module.Has(Op::OpTypeVectorIdEXT) ||
      !stage.analysis.declared.enabled.contains(Capability::CooperativeVectorNV))
    return;
  const std::set<Instruction> types = FindTypes(stage);
  if (types.empty()) return;
  needs.features.push_back(
      {.any_of = {stage.SupportedIn(Property::cooperativeVectorSupportedStages)},
       .what = "a cooperative vector in this stage",
       .vuid = "VUID-RuntimeSpirv-cooperativeVectorSupportedStages-10091",
       .site = stage.SiteOf(*types.begin()),
       .only_if = Feature::cooperativeVector});
  for (const Instruction type : types) AddType(stage, type, needs);
  stage.ForEach(kMultiplies, [&](Instruction it) { AddMultiply(stage, it, needs); });
  stage.ForEach({Op::OpCooperativeVectorReduceSumAccumulateNV}, [&](Instruction it) {
    AddAccumulation(stage, it, ComponentOf(ScalarTypeOf(ScalarAt(stage, it, 2), false)),
                    "VUID-RuntimeSpirv-OpCooperativeVectorReduceSumAccumulateNV-10092", needs);
  });
  stage.ForEach({Op::OpCooperativeVectorOuterProductAccumulateNV},
                [&](Instruction it) { AddOuterProduct(stage, it, needs); });
}

}  // namespace

const DevicePass device_passes::kCooperativeVectors = {.run = Run, .measures = true};

}  // namespace spvfit
