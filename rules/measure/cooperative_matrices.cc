// Cooperative matrices, against the shapes that a device lists (VK_KHR_cooperative_matrix,
// VK_NV_cooperative_matrix, VK_NV_cooperative_matrix2).

#include <algorithm>
#include <set>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "rules/measure/components.h"
#include "rules/measure/shared_memory.h"
#include "rules/measure/workgroup_size.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

using Use = spv::CooperativeMatrixUse;
using Operands = spv::CooperativeMatrixOperandsMask;
using vk::Feature;
using vk::Property;

constexpr std::string_view kSubject = "cooperative_matrices";

// A matrix type after specialization.
struct Matrix {
  Matrix(const Stage& stage, Instruction type_in)
      : type(type_in),
        scalar(ScalarOf(stage.module, type)),
        scope(stage.constants.Value(type.arg(1))),
        rows(stage.constants.Value(type.arg(2))),
        columns(stage.constants.Value(type.arg(3))),
        use(stage.constants.Value(type.arg(4))),
        inputs{type.result_id()} {
    if (!in_workgroup()) return;
    const auto size = FindWorkgroupSize(stage);
    if (!size) return;
    inputs.insert(inputs.end(), size->inputs.begin(), size->inputs.end());
    if (size->invocations().exact()) invocations = size->invocations().value();
  }

  bool is_nv() const { return type.is(Op::OpTypeCooperativeMatrixNV); }
  bool in_workgroup() const { return scope == static_cast<uint64_t>(spv::Scope::Workgroup); }
  bool folded() const {
    return scope && rows && columns && (use || is_nv()) && (invocations || !in_workgroup());
  }
  // VK_NV_cooperative_matrix's types have no use of their own.
  bool MayBe(Use wanted) const { return is_nv() || use == static_cast<uint64_t>(wanted); }

  Instruction type;
  Instruction scalar;
  Scalar scope;
  Scalar rows;
  Scalar columns;
  Scalar use;
  // Only for Workgroup scope.
  Scalar invocations;
  std::vector<Id> inputs;
};

struct MultiplyAdd {
  // A, B, C and the result.
  std::array<Matrix, 4> matrices;
  Operands operands;

  bool Has(Operands bit) const { return (operands & bit) == bit; }
  bool IsSignedAt(size_t index) const {
    static constexpr std::array kBits = {
        Operands::MatrixASignedComponentsKHR, Operands::MatrixBSignedComponentsKHR,
        Operands::MatrixCSignedComponentsKHR, Operands::MatrixResultSignedComponentsKHR};
    return matrices[index].is_nv() ? IsSigned(matrices[index].scalar) : Has(kBits[index]);
  }
};

// What a row of the device's table asks of one operand.
struct Slot {
  Use use;
  uint32_t rows;
  uint32_t columns;
  spv::ComponentType component;
};

// In the order of MultiplyAdd::matrices.
std::array<Slot, 4> SlotsOf(const CooperativeMatrix& row) {
  return {{{Use::MatrixAKHR, row.m, row.k, row.a},
           {Use::MatrixBKHR, row.k, row.n, row.b},
           {Use::MatrixAccumulatorKHR, row.m, row.n, row.c},
           {Use::MatrixAccumulatorKHR, row.m, row.n, row.result}}};
}

bool HasKind(const Matrix& matrix, const CooperativeMatrix& row, const Slot& slot) {
  return matrix.MayBe(slot.use) && matrix.scope == static_cast<uint64_t>(row.scope) &&
         MatchesEitherSign(matrix.scalar, slot.component) && !(row.flexible && matrix.is_nv());
}

bool Fills(const Matrix& matrix, const CooperativeMatrix& row, const Slot& slot) {
  const auto fits = [&](Scalar size, uint32_t listed) {
    return size == listed ||
           (row.flexible && listed != 0 && size > 0U && size.value_or(0) % listed == 0);
  };
  const bool any_size = !matrix.in_workgroup() || row.workgroup_invocations == 0;
  return HasKind(matrix, row, slot) && fits(matrix.rows, slot.rows) &&
         fits(matrix.columns, slot.columns) &&
         (any_size || matrix.invocations == row.workgroup_invocations);
}

bool Matches(const Matrix& matrix, const CooperativeMatrix& row) {
  return std::ranges::any_of(SlotsOf(row),
                             [&](const Slot& slot) { return Fills(matrix, row, slot); });
}

bool Matches(const MultiplyAdd& operation, const CooperativeMatrix& row) {
  const auto slots = SlotsOf(row);
  for (size_t i = 0; i < slots.size(); ++i) {
    const Matrix& matrix = operation.matrices[i];
    if (!Fills(matrix, row, slots[i]) ||
        ComponentOf(matrix.scalar, operation.IsSignedAt(i)) != slots[i].component)
      return false;
  }
  return row.saturating == operation.Has(Operands::SaturatingAccumulationKHR);
}

// Whether some row that the device allows matches a type or an operation.
template <typename T>
Offer Lookup(const Target& target, const std::set<CooperativeMatrix>& table, const T& wanted) {
  const Offer flexible = target.Meets(Feature::cooperativeMatrixFlexibleDimensions);
  Offer best = Offer::kNo;
  for (const CooperativeMatrix& row : table) {
    if (Matches(wanted, row)) best = std::max(best, row.flexible ? flexible : Offer::kYes);
  }
  return best;
}

std::string DescribeScope(const Matrix& matrix) {
  if (matrix.in_workgroup())
    return absl::StrCat(" across a workgroup of ", matrix.invocations.value_or(0));
  return matrix.scope == static_cast<uint64_t>(spv::Scope::Subgroup)
             ? ""
             : absl::StrCat(" of scope ", matrix.scope.value_or(0));
}

std::string Describe(const Matrix& matrix) {
  std::string_view role = "accumulator";
  if (matrix.MayBe(Use::MatrixAKHR)) role = "A matrix";
  if (matrix.MayBe(Use::MatrixBKHR)) role = "B matrix";
  return absl::StrCat("the ", matrix.rows.value_or(0), "x", matrix.columns.value_or(0), " ",
                      DescribeComponent(matrix.scalar, IsSigned(matrix.scalar)), " ",
                      matrix.is_nv() ? "matrix" : role, DescribeScope(matrix));
}

std::string Describe(const MultiplyAdd& operation) {
  const auto& [a, b, c, result] = operation.matrices;
  const auto component = [&](size_t i) {
    return DescribeComponent(operation.matrices[i].scalar, operation.IsSignedAt(i));
  };
  return absl::StrCat("the ",
                      operation.Has(Operands::SaturatingAccumulationKHR) ? "saturating " : "",
                      "multiply-add {m: ", a.rows.value_or(0), ", n: ", b.columns.value_or(0),
                      ", k: ", a.columns.value_or(0), ", a: ", component(0), ", b: ", component(1),
                      ", c: ", component(2), ", result: ", component(3), "}", DescribeScope(a));
}

// The sizes that the device does list for a matrix of this use, scope and component type.
std::string DescribeAlternatives(const Target& target, const std::set<CooperativeMatrix>& table,
                                 const Matrix& matrix) {
  std::set<std::string> sizes;
  for (const CooperativeMatrix& row : table) {
    if (row.flexible && target.Meets(Feature::cooperativeMatrixFlexibleDimensions) == Offer::kNo)
      continue;
    for (const Slot& slot : SlotsOf(row)) {
      if (!HasKind(matrix, row, slot)) continue;
      sizes.insert(absl::StrCat(row.flexible ? "multiples of " : "", slot.rows, "x", slot.columns,
                                row.workgroup_invocations != 0
                                    ? absl::StrCat(" across ", row.workgroup_invocations)
                                    : ""));
    }
  }
  return sizes.empty() ? "" : absl::StrCat("; the device has ", absl::StrJoin(sizes, ", "));
}

// A feature that the device lacks is then the one cause, and is reported elsewhere.
bool LacksFeature(const Target& target, const Matrix& matrix) {
  if (matrix.is_nv()) return target.Meets(Feature::cooperativeMatrixNV) == Offer::kNo;
  return target.Meets(Feature::cooperativeMatrix) == Offer::kNo ||
         (matrix.in_workgroup() &&
          target.Meets(Feature::cooperativeMatrixWorkgroupScope) == Offer::kNo);
}

Shortfall Unknown(std::string message) {
  return {.subject = std::string(kSubject), .message = std::move(message), .unknown = true};
}

// `flexible_vuid` is the rule that binds a device with flexible dimensions.
Shortfall Unlisted(const Target& target, Offer offer, const std::string& what,
                   const std::string& alternatives, std::string_view flexible_vuid) {
  constexpr Feature kFlexible = Feature::cooperativeMatrixFlexibleDimensions;
  if (offer == Offer::kUnknown)
    return {.subject = std::string(vk::NameOf(kFlexible)),
            .message = absl::StrCat(what, " needs ", vk::NameOf(kFlexible),
                                    ", and the profile does not say whether the device has it"),
            .unknown = true};
  return {.subject = std::string(kSubject),
          .message = absl::StrCat("no cooperative matrix shape matches ", what, alternatives),
          .vuid = target.Meets(kFlexible) == Offer::kYes ? flexible_vuid : ""};
}

std::optional<Shortfall> Judge(const Target& target, const Matrix& matrix) {
  if (LacksFeature(target, matrix)) return std::nullopt;
  const auto& table = target.profile().vulkan->cooperative_matrices;
  if (!table) return Unknown("the profile does not list the device's cooperative matrix shapes");
  if (!matrix.folded())
    return Unknown("a cooperative matrix's shape depends on a value that cannot be folded");
  const Offer offer = Lookup(target, *table, matrix);
  if (offer == Offer::kYes) return std::nullopt;
  return Unlisted(
      target, offer, Describe(matrix), DescribeAlternatives(target, *table, matrix),
      matrix.is_nv() ? "" : "VUID-RuntimeSpirv-cooperativeMatrixFlexibleDimensions-10165");
}

std::optional<Shortfall> Judge(const Target& target, const MultiplyAdd& operation) {
  const auto& table = target.profile().vulkan->cooperative_matrices;
  const auto has_own_finding = [&](const Matrix& matrix) {
    return LacksFeature(target, matrix) || Judge(target, matrix);
  };
  if (!table || std::ranges::any_of(operation.matrices, has_own_finding)) return std::nullopt;
  const Offer offer = Lookup(target, *table, operation);
  if (offer == Offer::kYes) return std::nullopt;
  return Unlisted(target, offer, Describe(operation), "",
                  operation.matrices[0].is_nv()
                      ? ""
                      : "VUID-RuntimeSpirv-cooperativeMatrixFlexibleDimensions-10166");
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
        const auto matrix = [&](size_t i) { return Matrix(stage, stage.module.Def(types[i])); };
        const MultiplyAdd operation = {{matrix(0), matrix(1), matrix(2), matrix(3)}, operands};
        std::vector<Id> inputs = operation.matrices.back().inputs;
        inputs.insert(inputs.end(), types.begin(), types.end());
        needs.joint.push_back(
            {.judge = [operation](const Target& target) { return Judge(target, operation); },
             .vuid = it.is(Op::OpCooperativeMatrixMulAddNV)
                         ? "VUID-RuntimeSpirv-OpTypeCooperativeMatrixMulAddNV-10059"
                         : "VUID-RuntimeSpirv-OpCooperativeMatrixMulAddKHR-10060",
             .site = it,
             .inputs = std::move(inputs)});
      });
}

// Devices without flexible dimensions may leave the limit at zero; their shapes bound the size.
std::optional<Shortfall> JudgeDimension(const Target& target, int64_t size) {
  constexpr Property kLimit = Property::cooperativeMatrixFlexibleDimensionsMaxDimension;
  const PropertyValue limit = target.ValueOf(kLimit);
  if (target.Meets(Feature::cooperativeMatrixFlexibleDimensions) == Offer::kNo ||
      size <= limit.guaranteed.value_or(limit.exact ? size : 0))
    return std::nullopt;
  return Shortfall{
      .subject = vk::NameOf(kLimit),
      .message = absl::StrCat(
          "a cooperative matrix has ", Grouped(size), " rows or columns; ", vk::NameOf(kLimit),
          " is ", limit.exact ? Grouped(limit.guaranteed.value_or(0)) : "not in the profile"),
      .unknown = !limit.exact,
      .needed = size,
      .allowed = limit.guaranteed};
}

std::optional<Shortfall> JudgeReserve(const Target& target, int64_t used) {
  constexpr Property kTotal = Property::maxComputeSharedMemorySize;
  constexpr Property kReserved = Property::cooperativeMatrixWorkgroupScopeReservedSharedMemory;
  const PropertyValue total = target.ValueOf(kTotal);
  const PropertyValue reserved = target.ValueOf(kReserved);
  // What is over the whole limit has a finding already.
  if (target.Meets(Feature::cooperativeMatrixWorkgroupScope) == Offer::kNo || !total.guaranteed ||
      used > total.guaranteed)
    return std::nullopt;
  const std::string uses = absl::StrCat("a shader with workgroup-scope matrices uses ",
                                        Grouped(used), " bytes of shared memory");
  if (!reserved.guaranteed)
    return Shortfall{
        .subject = vk::NameOf(kReserved),
        .message = absl::StrCat(uses, "; the profile does not give ", vk::NameOf(kReserved)),
        .unknown = true};
  const int64_t left = *total.guaranteed - *reserved.guaranteed;
  if (used <= left) return std::nullopt;
  return Shortfall{.subject = vk::NameOf(kTotal),
                   .message = absl::StrCat(uses, "; ", vk::NameOf(kTotal), " less ",
                                           vk::NameOf(kReserved), " is ", Grouped(left)),
                   .unknown = !total.exact || !reserved.exact,
                   .needed = used,
                   .allowed = left};
}

void AddWorkgroupScope(const Stage& stage, Instruction type, DeviceNeeds& needs) {
  needs.features.push_back({.any_of = {Feature::cooperativeMatrixWorkgroupScope},
                            .what = "a cooperative matrix of Workgroup scope",
                            .vuid = "VUID-RuntimeSpirv-cooperativeMatrixWorkgroupScope-10164",
                            .site = type,
                            .only_if = Feature::cooperativeMatrix});
  const MemoryUse memory = MeasureMemory(stage, spv::StorageClass::Workgroup);
  if (stage.model() != spv::ExecutionModel::GLCompute || !memory.largest) return;
  std::vector<Id> types;
  types.reserve(memory.terms.size());
  for (const Term& term : memory.terms)
    types.push_back(DataTypeOf(stage.module, term.variable).result_id());
  needs.joint.push_back({.judge = [used = memory.packed.value()](
                                      const Target& target) { return JudgeReserve(target, used); },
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
    const Matrix& matrix = matrices.emplace_back(stage, type);
    needs.joint.push_back(
        {.judge = [matrix](const Target& target) { return Judge(target, matrix); },
         .vuid = family.shape_vuid,
         .site = type,
         .inputs = matrix.inputs});
  });
  if (matrices.empty()) return matrices;
  needs.features.push_back({.any_of = {stage.SupportedIn(family.stages)},
                            .what = "a cooperative matrix in this stage",
                            .vuid = family.stages_vuid,
                            .site = matrices.front().type,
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
    return Amount(std::max(it.rows, it.columns).value_or(0)).value();
  };
  const Matrix largest = std::ranges::max(matrices, {}, longer_side);
  needs.joint.push_back(
      {.judge = [size = longer_side(largest)](
                    const Target& target) { return JudgeDimension(target, size); },
       .vuid = "VUID-RuntimeSpirv-cooperativeMatrixFlexibleDimensionsMaxDimension-10167",
       .site = largest.type,
       .inputs = {largest.type.result_id()}});
  if (const auto wide = std::ranges::find_if(matrices, &Matrix::in_workgroup);
      wide != matrices.end())
    AddWorkgroupScope(stage, wide->type, needs);
}

}  // namespace

const DevicePass device_passes::kCooperativeMatrices = {.run = Run};

}  // namespace spvfit
