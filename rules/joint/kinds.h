#pragma once

// What each kind of joint need must define. Each family of kinds has a file of its own.

#include <string>
#include <string_view>
#include <vector>

#include "rules/joint/joint.h"

namespace spvfit {

// One need of one entry point, before one target.
struct Judgement {
  // As Reporter::AddUnless(). It adds the need's site, inputs and, unless `word` gives one, VUID.
  void AddUnless(Offer offer, Reporter::Wording word) const;
  // Likewise, for a finding that leaves the verdict as it is.
  void Warn(Reporter::Wording word) const;

  const JointNeed& need;
  std::string_view entry_point;
  const Target& target;
  Reporter& reporter;
};

// The members are references, so that a kind which leaves one out does not compile.
template <typename Need>
struct JointKind {
  void (&judge)(const Need& need, const Judgement& judgement);
  JointSummary (&summarize)(const Need& need);
  // Those that `judge` can give beside the summary's.
  std::vector<std::string> (&other_subjects)(const Need& need);
  JointPlanNeeds (&plan_needs)(const Need& need, const Target& least);
};

template <typename Need>
std::vector<std::string> NoOtherSubjects(const Need& /*need*/) {
  return {};
}

JointKind<MatrixShapeNeed> KindOf(const MatrixShapeNeed& need);
JointKind<MultiplyAddNeed> KindOf(const MultiplyAddNeed& need);
JointKind<MatrixDimensionNeed> KindOf(const MatrixDimensionNeed& need);
JointKind<MatrixReserveNeed> KindOf(const MatrixReserveNeed& need);
JointKind<WholeSubgroupsNeed> KindOf(const WholeSubgroupsNeed& need);
JointKind<ClusterNeed> KindOf(const ClusterNeed& need);
JointKind<SharedBindingNeed> KindOf(const SharedBindingNeed& need);
JointKind<VectorTypeNeed> KindOf(const VectorTypeNeed& need);
JointKind<VectorMultiplyNeed> KindOf(const VectorMultiplyNeed& need);
JointKind<UnfoldedVectorNeed> KindOf(const UnfoldedVectorNeed& need);
JointKind<MeshMemoryNeed> KindOf(const MeshMemoryNeed& need);
JointKind<FloatIndependenceNeed> KindOf(const FloatIndependenceNeed& need);
JointKind<RequiredSubgroupSizeNeed> KindOf(const RequiredSubgroupSizeNeed& need);
JointKind<DescriptorOffsetNeed> KindOf(const DescriptorOffsetNeed& need);

}  // namespace spvfit
