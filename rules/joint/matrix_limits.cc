// What cooperative matrices ask beyond their shapes: a dimension, and shared memory.

#include "absl/strings/str_cat.h"
#include "rules/joint/kinds.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

using vk::Feature;
using vk::Property;

constexpr Property kMaxDimension = Property::cooperativeMatrixFlexibleDimensionsMaxDimension;
constexpr Property kTotal = Property::maxComputeSharedMemorySize;
constexpr Property kReserved = Property::cooperativeMatrixWorkgroupScopeReservedSharedMemory;

// Devices without flexible dimensions may leave the limit at zero; their shapes bound the size.
Offer OfferOf(const Target& target, const MatrixDimensionNeed& need) {
  const PropertyValue limit = target.ValueOf(kMaxDimension);
  if (target.Meets(Feature::cooperativeMatrixFlexibleDimensions) == Offer::kNo ||
      need.size <= limit.guaranteed.value_or(limit.exact ? need.size : 0))
    return Offer::kYes;
  return limit.exact ? Offer::kNo : Offer::kUnknown;
}

void Judge(const MatrixDimensionNeed& need, const Judgement& judgement) {
  judgement.AddUnless(OfferOf(judgement.target, need), [&] {
    const PropertyValue limit = judgement.target.ValueOf(kMaxDimension);
    return Finding{.message = absl::StrCat(
                       "a cooperative matrix has ", Grouped(need.size), " rows or columns; ",
                       vk::NameOf(kMaxDimension), " is ",
                       limit.exact ? Grouped(limit.guaranteed.value_or(0)) : "not in the profile"),
                   .subject = vk::NameOf(kMaxDimension),
                   .needed = need.size,
                   .allowed = limit.guaranteed};
  });
}

JointSummary Summary(const MatrixDimensionNeed& need) {
  return {.subject = vk::NameOf(kMaxDimension),
          .amount = Amount(need.size),
          .unit = "rows or columns in a cooperative matrix"};
}

JointPlanNeeds PlanNeeds(const MatrixDimensionNeed& need, const Target& least) {
  if (OfferOf(least, need) == Offer::kYes) return {};
  return {.limits = {{kMaxDimension, need.size}}};
}

Offer OfferOf(const Target& target, const MatrixReserveNeed& need) {
  const PropertyValue total = target.ValueOf(kTotal);
  const PropertyValue reserved = target.ValueOf(kReserved);
  // What is over the whole limit has a finding already.
  if (target.Meets(Feature::cooperativeMatrixWorkgroupScope) == Offer::kNo || !total.guaranteed ||
      need.bytes_used > total.guaranteed)
    return Offer::kYes;
  if (!reserved.guaranteed) return Offer::kUnknown;
  if (need.bytes_used <= *total.guaranteed - *reserved.guaranteed) return Offer::kYes;
  return total.exact && reserved.exact ? Offer::kNo : Offer::kUnknown;
}

void Judge(const MatrixReserveNeed& need, const Judgement& judgement) {
  const Target& target = judgement.target;
  judgement.AddUnless(OfferOf(target, need), [&] {
    const std::string uses = absl::StrCat("a shader with workgroup-scope matrices uses ",
                                          Grouped(need.bytes_used), " bytes of shared memory");
    const std::optional<int64_t> reserved = target.ValueOf(kReserved).guaranteed;
    if (!reserved)
      return Finding{
          .message = absl::StrCat(uses, "; the profile does not give ", vk::NameOf(kReserved)),
          .subject = vk::NameOf(kReserved)};
    const int64_t left = target.ValueOf(kTotal).guaranteed.value_or(0) - *reserved;
    return Finding{.message = absl::StrCat(uses, "; ", vk::NameOf(kTotal), " less ",
                                           vk::NameOf(kReserved), " is ", Grouped(left)),
                   .subject = vk::NameOf(kTotal),
                   .needed = need.bytes_used,
                   .allowed = left};
  });
}

// It is no amount of the limit, since a device that reaches the amount may still fall short.
JointSummary Summary(const MatrixReserveNeed& need) {
  return {.subject = vk::NameOf(kTotal),
          .text = absl::StrCat(need.bytes_used,
                               " bytes of shared memory beside workgroup-scope matrices")};
}

std::vector<std::string> OtherSubjects(const MatrixReserveNeed& /*need*/) {
  return {vk::NameOf(kReserved)};
}

// A device with more memory may also reserve more.
JointPlanNeeds PlanNeeds(const MatrixReserveNeed& need, const Target& least) {
  if (OfferOf(least, need) == Offer::kYes) return {};
  return {.unsettled = vk::NameOf(kTotal)};
}

}  // namespace

JointKind<MatrixDimensionNeed> KindOf(const MatrixDimensionNeed& /*need*/) {
  return {Judge, Summary, NoOtherSubjects<MatrixDimensionNeed>, PlanNeeds};
}

JointKind<MatrixReserveNeed> KindOf(const MatrixReserveNeed& /*need*/) {
  return {Judge, Summary, OtherSubjects, PlanNeeds};
}

}  // namespace spvfit
