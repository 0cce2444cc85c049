// What cooperative matrices ask beyond their shapes: a dimension, shared memory and whole
// subgroups.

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

JointDemands Demands(const MatrixDimensionNeed& need, const Target& least) {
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
JointDemands Demands(const MatrixReserveNeed& need, const Target& least) {
  if (OfferOf(least, need) == Offer::kYes) return {};
  return {.unsettled = vk::NameOf(kTotal)};
}

// The smallest subgroups that the application could get. If those are unknown, nothing is known to
// fail, as with a size of one.
int64_t SubgroupSizeOf(const Target& target, const MatrixWorkgroupNeed& need) {
  if (need.subgroup_size) return *need.subgroup_size;
  const Offer control = target.Meets(Feature::subgroupSizeControl);
  const auto [size, exact] =
      target.ValueOf(control == Offer::kNo ? Property::subgroupSize : Property::minSubgroupSize);
  return exact ? size.value_or(1) : 1;
}

Offer OfferOf(const Target& target, const MatrixWorkgroupNeed& need) {
  const int64_t subgroup = SubgroupSizeOf(target, need);
  const bool is_whole = subgroup == 0 || need.width % subgroup == 0;
  return is_whole || target.Meets(Feature::cooperativeMatrix) == Offer::kNo ? Offer::kYes
                                                                            : Offer::kNo;
}

void Judge(const MatrixWorkgroupNeed& need, const Judgement& judgement) {
  judgement.AddUnless(OfferOf(judgement.target, need), [&] {
    return Finding{
        .message = absl::StrCat("with cooperative matrices, the workgroup's width, ", need.width,
                                ", must be a multiple of the subgroup size, ",
                                SubgroupSizeOf(judgement.target, need)),
        .subject = vk::NameOf(Property::subgroupSize)};
  });
}

JointSummary Summary(const MatrixWorkgroupNeed& need) {
  return {.subject = vk::NameOf(Property::subgroupSize),
          .text = absl::StrCat(
              "cooperative matrices in a workgroup of width ", need.width,
              need.subgroup_size ? absl::StrCat(", with subgroups of ", *need.subgroup_size) : "")};
}

JointDemands Demands(const MatrixWorkgroupNeed& need, const Target& least) {
  if (OfferOf(least, need) == Offer::kYes) return {};
  return {.unsettled = vk::NameOf(Property::subgroupSize)};
}

}  // namespace

JointKind<MatrixDimensionNeed> KindOf(const MatrixDimensionNeed& /*need*/) {
  return {Judge, Summary, NoOtherSubjects<MatrixDimensionNeed>, Demands};
}

JointKind<MatrixReserveNeed> KindOf(const MatrixReserveNeed& /*need*/) {
  return {Judge, Summary, OtherSubjects, Demands};
}

JointKind<MatrixWorkgroupNeed> KindOf(const MatrixWorkgroupNeed& /*need*/) {
  return {Judge, Summary, NoOtherSubjects<MatrixWorkgroupNeed>, Demands};
}

}  // namespace spvfit
