// The shapes of cooperative matrices, which a device must list (VK_KHR_cooperative_matrix,
// VK_NV_cooperative_matrix, VK_NV_cooperative_matrix2).

#include <algorithm>
#include <set>

#include "rules/measure/components.h"
#include "rules/measure/shared_memory.h"
#include "rules/measure/workgroup_size.h"

namespace spvfit {
namespace {

using Operands = spv::CooperativeMatrixOperandsMask;
using vk::Feature;
using vk::Property;

// A matrix type after specialization.
struct Matrix {
  Instruction type;
  MatrixShapeNeed shape;
  std::vector<Id> inputs;
};

Matrix MatrixOf(const Stage& stage, Instruction type) {
  const Instruction scalar = ScalarOf(stage.module, type);
  Matrix matrix = {type,
                   {.is_nv = type.is(Op::OpTypeCooperativeMatrixNV),
                    .scalar = ScalarTypeOf(scalar, IsSigned(scalar)),
                    .scope = stage.constants.Value(type.arg(1)),
                    .rows = stage.constants.Value(type.arg(2)),
                    .columns = stage.constants.Value(type.arg(3)),
                    .use = stage.constants.Value(type.arg(4))},
                   {type.result_id()}};
  if (const auto size = matrix.shape.in_workgroup() ? FindWorkgroupSize(stage) : std::nullopt) {
    matrix.inputs.insert(matrix.inputs.end(), size->inputs.begin(), size->inputs.end());
    if (size->invocations().exact()) matrix.shape.invocations = size->invocations().value();
  }
  return matrix;
}

// `types` are those of A, B, C and the result.
MultiplyAddNeed MultiplyAddOf(const Stage& stage, std::span<const Id> types, Operands operands) {
  const auto has = [&](Operands bit) { return (operands & bit) == bit; };
  const auto operand = [&](size_t index, Operands signed_bit) {
    const Instruction type = stage.module.Def(types[index]);
    MatrixShapeNeed shape = MatrixOf(stage, type).shape;
    // Only VK_NV_cooperative_matrix takes the sign from the type.
    if (!shape.is_nv) shape.scalar = ScalarTypeOf(ScalarOf(stage.module, type), has(signed_bit));
    return shape;
  };
  return {.a = operand(0, Operands::MatrixASignedComponentsKHR),
          .b = operand(1, Operands::MatrixBSignedComponentsKHR),
          .c = operand(2, Operands::MatrixCSignedComponentsKHR),
          .result = operand(3, Operands::MatrixResultSignedComponentsKHR),
          .saturating = has(Operands::SaturatingAccumulationKHR)};
}

void AddMultiplyAdds(const Stage& stage, DeviceNeeds& needs) {
  // Unrolled loops repeat one operation many times.
  std::set<std::pair<std::vector<Id>, Operands>> seen;
  stage.ForEach(
      {Op::OpCooperativeMatrixMulAddKHR, Op::OpCooperativeMatrixMulAddNV}, [&](Instruction it) {
        const auto type_of = [&](size_t operand) {
          return stage.module.Def(it.arg(operand)).type_id();
        };
        const std::vector<Id> types = {type_of(0), type_of(1), type_of(2), it.type_id()};
        const auto operands = it.arg<Operands>(3);
        const auto is_matrix = [&](Id type) { return IsCooperativeMatrix(stage.module.Def(type)); };
        if (!std::ranges::all_of(types, is_matrix) || !seen.emplace(types, operands).second) return;
        std::vector<Id> inputs = MatrixOf(stage, stage.module.ResultType(it)).inputs;
        inputs.insert(inputs.end(), types.begin(), types.end());
        needs.joint.push_back(
            {.what = MultiplyAddOf(stage, types, operands),
             .vuid = it.is(Op::OpCooperativeMatrixMulAddNV)
                         ? "VUID-RuntimeSpirv-OpTypeCooperativeMatrixMulAddNV-10059"
                         : "VUID-RuntimeSpirv-OpCooperativeMatrixMulAddKHR-10060",
             .site = stage.SiteOf(it),
             .inputs = std::move(inputs)});
      });
}

void AddWorkgroupScope(const Stage& stage, Instruction type, DeviceNeeds& needs) {
  needs.features.push_back({.any_of = {Feature::cooperativeMatrixWorkgroupScope},
                            .what = "a cooperative matrix of Workgroup scope",
                            .vuid = "VUID-RuntimeSpirv-cooperativeMatrixWorkgroupScope-10164",
                            .site = stage.SiteOf(type),
                            .only_if = Feature::cooperativeMatrix});
  const MemoryUse memory = MeasureMemory(stage, spv::StorageClass::Workgroup);
  if (stage.model() != spv::ExecutionModel::GLCompute || !memory.largest) return;
  std::vector<Id> types;
  types.reserve(memory.terms.size());
  for (const Term& term : memory.terms)
    types.push_back(DataTypeOf(stage.module, stage.module.At(term.variable)).result_id());
  needs.joint.push_back({.what = MatrixReserveNeed{memory.packed.value()},
                         .vuid = "VUID-RuntimeSpirv-maxComputeSharedMemorySize-10168",
                         .site = memory.largest,
                         .inputs = std::move(types)});
}

// What tells the KHR extension from the NV one.
struct Family {
  Op type;
  Feature feature;
  Property stages;
  std::string_view stages_vuid;
  std::string_view shape_vuid;
};

constexpr Family kKhr = {Op::OpTypeCooperativeMatrixKHR, Feature::cooperativeMatrix,
                         Property::cooperativeMatrixSupportedStages,
                         "VUID-RuntimeSpirv-cooperativeMatrixSupportedStages-08985",
                         "VUID-RuntimeSpirv-OpTypeCooperativeMatrixKHR-10163"};
constexpr Family kNv = {Op::OpTypeCooperativeMatrixNV, Feature::cooperativeMatrixNV,
                        Property::cooperativeMatrixSupportedStagesNV,
                        "VUID-RuntimeSpirv-OpTypeCooperativeMatrixNV-06322",
                        "VUID-RuntimeSpirv-OpTypeCooperativeMatrixNV-06316"};

std::vector<Matrix> AddTypes(const Stage& stage, const Family& family, DeviceNeeds& needs) {
  std::vector<Matrix> matrices;
  stage.ForEach({family.type}, [&](Instruction type) {
    const Matrix& matrix = matrices.emplace_back(MatrixOf(stage, type));
    needs.joint.push_back({.what = matrix.shape,
                           .vuid = std::string(family.shape_vuid),
                           .site = stage.SiteOf(type),
                           .inputs = matrix.inputs});
  });
  if (matrices.empty()) return matrices;
  needs.features.push_back({.any_of = {stage.SupportedIn(family.stages)},
                            .what = "a cooperative matrix in this stage",
                            .vuid = std::string(family.stages_vuid),
                            .site = stage.SiteOf(matrices.front().type),
                            .only_if = family.feature});
  return matrices;
}

void Run(const Stage& stage, DeviceNeeds& needs) {
  if (!stage.module.Has(kKhr.type) && !stage.module.Has(kNv.type)) return;
  AddTypes(stage, kNv, needs);
  const std::vector<Matrix> matrices = AddTypes(stage, kKhr, needs);
  AddMultiplyAdds(stage, needs);
  if (matrices.empty()) return;

  const auto longer_side = [](const Matrix& it) {
    return Amount(std::max(it.shape.rows, it.shape.columns).value_or(0)).value();
  };
  const Matrix largest = std::ranges::max(matrices, {}, longer_side);
  needs.joint.push_back(
      {.what = MatrixDimensionNeed{longer_side(largest)},
       .vuid = "VUID-RuntimeSpirv-cooperativeMatrixFlexibleDimensionsMaxDimension-10167",
       .site = stage.SiteOf(largest.type),
       .inputs = {largest.type.result_id()}});
  if (const auto wide =
          std::ranges::find_if(matrices, &MatrixShapeNeed::in_workgroup, &Matrix::shape);
      wide != matrices.end())
    AddWorkgroupScope(stage, wide->type, needs);
}

}  // namespace

const DevicePass device_passes::kCooperativeMatrices = {.run = Run};

}  // namespace spvfit
