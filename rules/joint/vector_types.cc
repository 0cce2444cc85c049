// Cooperative vectors, against the types that a device lists (VK_NV_cooperative_vector).

#include <algorithm>
#include <array>

#include "absl/strings/str_cat.h"
#include "rules/joint/components.h"
#include "rules/joint/kinds.h"

namespace spvfit {
namespace {

constexpr std::string_view kSubject = "cooperative_vectors";

bool Matches(const VectorTypeNeed& need, const CooperativeVector& row) {
  return std::ranges::any_of(
      std::array{row.input, row.input_interpretation, row.matrix_interpretation,
                 row.bias_interpretation, row.result},
      [&](spv::ComponentType it) { return MatchesEitherSign(need.scalar, it); });
}

bool Matches(const VectorMultiplyNeed& need, const CooperativeVector& row) {
  return ComponentOf(need.input) == row.input &&
         need.input_interpretation == row.input_interpretation &&
         need.matrix_interpretation == row.matrix_interpretation &&
         (!need.bias_interpretation || need.bias_interpretation == row.bias_interpretation) &&
         ComponentOf(need.result) == row.result && (!need.transpose || row.transpose);
}

std::string Describe(const VectorTypeNeed& need) {
  return absl::StrCat("vector of ", DescribeComponent(need.scalar));
}

std::string Describe(const VectorMultiplyNeed& need) {
  const auto& bias = need.bias_interpretation;
  return absl::StrCat("multiply {input: ", DescribeComponent(need.input),
                      ", input_interpretation: ", DescribeComponent(need.input_interpretation),
                      ", matrix_interpretation: ", DescribeComponent(need.matrix_interpretation),
                      bias ? ", bias_interpretation: " + DescribeComponent(*bias) : "",
                      ", result: ", DescribeComponent(need.result),
                      need.transpose ? ", transpose: true}" : "}");
}

std::string Describe(const UnfoldedVectorNeed& /*need*/) {
  return "operation on a value that cannot be folded";
}

void AddUnknown(const Judgement& judgement, const char* message) {
  judgement.AddUnless(Offer::kUnknown, [&] {
    return Finding{.message = message, .subject = std::string(kSubject)};
  });
}

// Null if there is nothing more to judge. A missing feature is reported elsewhere.
const std::set<CooperativeVector>* TableOrReport(const Judgement& judgement) {
  if (judgement.target.Meets(vk::Feature::cooperativeVector) == Offer::kNo) return nullptr;
  if (const auto& table = judgement.target.profile().vulkan->cooperative_vectors) return &*table;
  AddUnknown(judgement, "the profile does not list the device's cooperative vector types");
  return nullptr;
}

template <typename Need>
void RequireRow(const Need& need, std::string_view article, const Judgement& judgement) {
  const std::set<CooperativeVector>* table = TableOrReport(judgement);
  const auto matches = [&](const CooperativeVector& row) { return Matches(need, row); };
  if (table == nullptr || std::ranges::any_of(*table, matches)) return;
  judgement.AddUnless(Offer::kNo, [&] {
    return Finding{.message = absl::StrCat("none of the device's cooperative vector types matches ",
                                           article, " ", Describe(need)),
                   .subject = std::string(kSubject)};
  });
}

void Judge(const VectorTypeNeed& need, const Judgement& judgement) {
  RequireRow(need, "a", judgement);
}

void Judge(const VectorMultiplyNeed& need, const Judgement& judgement) {
  RequireRow(need, "the", judgement);
}

void Judge(const UnfoldedVectorNeed& /*need*/, const Judgement& judgement) {
  if (TableOrReport(judgement) != nullptr)
    AddUnknown(judgement,
               "a cooperative vector operation depends on a value that cannot be folded");
}

template <typename Need>
JointSummary Summary(const Need& need) {
  return {.subject = std::string(kSubject), .text = Describe(need)};
}

// The application must look through the device's table.
template <typename Need>
JointPlanNeeds PlanNeeds(const Need& /*need*/, const Target& /*least*/) {
  return {.unsettled = std::string(kSubject)};
}

}  // namespace

JointKind<VectorTypeNeed> KindOf(const VectorTypeNeed& /*need*/) {
  return {Judge, Summary, NoOtherSubjects<VectorTypeNeed>, PlanNeeds};
}

JointKind<VectorMultiplyNeed> KindOf(const VectorMultiplyNeed& /*need*/) {
  return {Judge, Summary, NoOtherSubjects<VectorMultiplyNeed>, PlanNeeds};
}

JointKind<UnfoldedVectorNeed> KindOf(const UnfoldedVectorNeed& /*need*/) {
  return {Judge, Summary, NoOtherSubjects<UnfoldedVectorNeed>, PlanNeeds};
}

}  // namespace spvfit
