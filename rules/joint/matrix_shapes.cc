// Cooperative matrices, against the shapes that a device lists (VK_KHR_cooperative_matrix,
// VK_NV_cooperative_matrix, VK_NV_cooperative_matrix2).

#include <algorithm>
#include <array>
#include <set>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "rules/joint/components.h"
#include "rules/joint/kinds.h"

namespace spvfit {
namespace {

using Matrix = MatrixShapeNeed;
using Use = spv::CooperativeMatrixUse;
using vk::Feature;

constexpr std::string_view kSubject = "cooperative_matrices";
constexpr Feature kFlexible = Feature::cooperativeMatrixFlexibleDimensions;

bool IsFolded(const Matrix& matrix) {
  return matrix.scope && matrix.rows && matrix.columns && (matrix.use || matrix.is_nv) &&
         (matrix.invocations || !matrix.in_workgroup());
}

// VK_NV_cooperative_matrix's types have no use of their own.
bool MayBe(const Matrix& matrix, Use wanted) {
  return matrix.is_nv || matrix.use == static_cast<uint64_t>(wanted);
}

std::array<const Matrix*, 4> MatricesOf(const MultiplyAddNeed& operation) {
  return {&operation.a, &operation.b, &operation.c, &operation.result};
}

// What a row of the device's table asks of one operand.
struct Slot {
  Use use;
  uint32_t rows;
  uint32_t columns;
  spv::ComponentType component;
};

// In the order of MatricesOf().
std::array<Slot, 4> SlotsOf(const CooperativeMatrix& row) {
  return {{{Use::MatrixAKHR, row.m, row.k, row.a},
           {Use::MatrixBKHR, row.k, row.n, row.b},
           {Use::MatrixAccumulatorKHR, row.m, row.n, row.c},
           {Use::MatrixAccumulatorKHR, row.m, row.n, row.result}}};
}

bool HasKind(const Matrix& matrix, const CooperativeMatrix& row, const Slot& slot) {
  return MayBe(matrix, slot.use) && matrix.scope == static_cast<uint64_t>(row.scope) &&
         MatchesEitherSign(matrix.scalar, slot.component) && !(row.flexible && matrix.is_nv);
}

bool Fills(const Matrix& matrix, const CooperativeMatrix& row, const Slot& slot) {
  const auto fits = [&](std::optional<uint64_t> size, uint32_t listed) {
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

bool Matches(const MultiplyAddNeed& operation, const CooperativeMatrix& row) {
  const auto slots = SlotsOf(row);
  for (size_t i = 0; i < slots.size(); ++i) {
    const Matrix& matrix = *MatricesOf(operation)[i];
    if (!Fills(matrix, row, slots[i]) || ComponentOf(matrix.scalar) != slots[i].component)
      return false;
  }
  return row.saturating == operation.saturating;
}

// Whether some row that the device allows matches a type or an operation.
template <typename T>
Offer Lookup(const Target& target, const std::set<CooperativeMatrix>& table, const T& wanted) {
  const Offer flexible = target.Meets(kFlexible);
  Offer best = Offer::kNo;
  for (const CooperativeMatrix& row : table) {
    if (Matches(wanted, row)) best = std::max(best, row.flexible ? flexible : Offer::kYes);
  }
  return best;
}

std::string Describe(std::optional<uint64_t> number) {
  return number ? absl::StrCat(*number) : "?";
}

std::string DescribeScope(const Matrix& matrix) {
  if (matrix.in_workgroup())
    return absl::StrCat(" across a workgroup of ", Describe(matrix.invocations));
  return matrix.scope == static_cast<uint64_t>(spv::Scope::Subgroup)
             ? ""
             : absl::StrCat(" of scope ", Describe(matrix.scope));
}

std::string_view DescribeUse(const Matrix& matrix) {
  if (matrix.is_nv) return "matrix";
  if (!matrix.use) return "matrix of unknown use";
  if (MayBe(matrix, Use::MatrixAKHR)) return "A matrix";
  return MayBe(matrix, Use::MatrixBKHR) ? "B matrix" : "accumulator";
}

std::string Describe(const Matrix& matrix) {
  return absl::StrCat(Describe(matrix.rows), "x", Describe(matrix.columns), " ",
                      DescribeComponent(matrix.scalar), " ", DescribeUse(matrix),
                      DescribeScope(matrix));
}

std::string Describe(const MultiplyAddNeed& operation) {
  const auto& [a, b, c, result, saturating] = operation;
  return absl::StrCat(saturating ? "saturating " : "", "multiply-add {m: ", Describe(a.rows),
                      ", n: ", Describe(b.columns), ", k: ", Describe(a.columns),
                      ", a: ", DescribeComponent(a.scalar), ", b: ", DescribeComponent(b.scalar),
                      ", c: ", DescribeComponent(c.scalar),
                      ", result: ", DescribeComponent(result.scalar), "}", DescribeScope(a));
}

// The sizes that the device does list for a matrix of this use, scope and component type.
std::string DescribeAlternatives(const Target& target, const std::set<CooperativeMatrix>& table,
                                 const Matrix& matrix) {
  std::set<std::string> sizes;
  for (const CooperativeMatrix& row : table) {
    if (row.flexible && target.Meets(kFlexible) == Offer::kNo) continue;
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
  if (matrix.is_nv) return target.Meets(Feature::cooperativeMatrixNV) == Offer::kNo;
  return target.Meets(Feature::cooperativeMatrix) == Offer::kNo ||
         (matrix.in_workgroup() &&
          target.Meets(Feature::cooperativeMatrixWorkgroupScope) == Offer::kNo);
}

// `flexible_vuid` is the rule that binds a device with flexible dimensions.
Finding Unlisted(const Target& target, Offer offer, std::string_view what,
                 std::string_view alternatives, std::string_view flexible_vuid) {
  if (offer == Offer::kUnknown)
    return {.message = absl::StrCat("the ", what, " needs ", vk::NameOf(kFlexible),
                                    ", and the profile does not say whether the device has it"),
            .subject = std::string(vk::NameOf(kFlexible))};
  return {.message = absl::StrCat("no cooperative matrix shape matches the ", what, alternatives),
          .subject = std::string(kSubject),
          .vuid = std::string(target.Meets(kFlexible) == Offer::kYes ? flexible_vuid : "")};
}

void Judge(const Matrix& matrix, const Judgement& judgement) {
  const Target& target = judgement.target;
  if (LacksFeature(target, matrix)) return;
  const auto& table = target.profile().vulkan->cooperative_matrices;
  if (!table || !IsFolded(matrix)) {
    judgement.AddUnless(Offer::kUnknown, [&] {
      return Finding{
          .message = table ? "a cooperative matrix's shape depends on a value that cannot be folded"
                           : "the profile does not list the device's cooperative matrix shapes",
          .subject = std::string(kSubject)};
    });
    return;
  }
  const Offer offer = Lookup(target, *table, matrix);
  judgement.AddUnless(offer, [&] {
    return Unlisted(
        target, offer, Describe(matrix), DescribeAlternatives(target, *table, matrix),
        matrix.is_nv ? "" : "VUID-RuntimeSpirv-cooperativeMatrixFlexibleDimensions-10165");
  });
}

void Judge(const MultiplyAddNeed& operation, const Judgement& judgement) {
  const Target& target = judgement.target;
  const auto& table = target.profile().vulkan->cooperative_matrices;
  if (!table) return;
  const auto has_own_finding = [&](const Matrix* matrix) {
    return LacksFeature(target, *matrix) || !IsFolded(*matrix) ||
           Lookup(target, *table, *matrix) != Offer::kYes;
  };
  if (std::ranges::any_of(MatricesOf(operation), has_own_finding)) return;
  const Offer offer = Lookup(target, *table, operation);
  judgement.AddUnless(offer, [&] {
    return Unlisted(
        target, offer, Describe(operation), "",
        operation.a.is_nv ? "" : "VUID-RuntimeSpirv-cooperativeMatrixFlexibleDimensions-10166");
  });
}

template <typename Need>
JointSummary Summary(const Need& need) {
  return {.subject = std::string(kSubject), .text = Describe(need)};
}

template <typename Need>
std::vector<std::string> OtherSubjects(const Need& /*need*/) {
  return {std::string(vk::NameOf(kFlexible))};
}

// No shape is guaranteed, so the application must look through the device's table.
template <typename Need>
JointPlanNeeds PlanNeeds(const Need& /*need*/, const Target& /*least*/) {
  return {.unsettled = std::string(kSubject)};
}

}  // namespace

JointKind<MatrixShapeNeed> KindOf(const MatrixShapeNeed& /*need*/) {
  return {Judge, Summary, OtherSubjects, PlanNeeds};
}

JointKind<MultiplyAddNeed> KindOf(const MultiplyAddNeed& /*need*/) {
  return {Judge, Summary, OtherSubjects, PlanNeeds};
}

}  // namespace spvfit
