// The stages, types and operands of subgroup operations. The older extensions' instructions, such
// as OpSubgroupBallotKHR, are bound by none of these rules.

#include "rules/measure/measure.h"

namespace spvfit {
namespace {

using Model = spv::ExecutionModel;
using enum vk::Feature;

bool IsQuadOperation(Instruction it) {
  return it.is(Op::OpGroupNonUniformQuadBroadcast) || it.is(Op::OpGroupNonUniformQuadSwap) ||
         it.is(Op::OpGroupNonUniformQuadAllKHR) || it.is(Op::OpGroupNonUniformQuadAnyKHR);
}

// The type of the values that invocations exchange.
Instruction DataType(const Module& module, Instruction it) {
  if (it.is(Op::OpGroupNonUniformAllEqual)) return module.TypeOf(it.arg(1));
  return it.is(Op::OpGroupNonUniformPartitionEXT) ? module.TypeOf(it.arg(0))
                                                  : module.ResultType(it);
}

bool IsExtendedType(Instruction scalar) {
  return IsInteger(scalar) ? WidthOf(scalar) != 32 : WidthOf(scalar) == 16;
}

void AddQuadNeed(const Stage& stage, Instruction it, DeviceNeeds& needs) {
  if (IsQuadOperation(it) && !stage.Is({Model::Fragment, Model::GLCompute})) {
    needs.Require({vk::Condition::Bits(vk::Property::subgroupQuadOperationsInAllStages)},
                  "a quad operation outside fragment and compute shaders",
                  "VUID-RuntimeSpirv-None-06342", stage.SiteOf(it));
  }
}

void AddOperandNeeds(const Stage& stage, Instruction it, DeviceNeeds& needs) {
  const Module& module = stage.module;
  if (IsExtendedType(ScalarOf(module, DataType(module, it)))) {
    needs.Require({shaderSubgroupExtendedTypes},
                  "a subgroup operation on 8-, 16- or 64-bit integers or on 16-bit floats",
                  "VUID-RuntimeSpirv-None-06275", stage.SiteOf(it));
  }
  if (it.is(Op::OpGroupNonUniformRotateKHR) && it.args().size() > 3) {
    needs.Require({shaderSubgroupRotateClustered}, "a clustered rotation",
                  "VUID-RuntimeSpirv-shaderSubgroupRotateClustered-09566", stage.SiteOf(it));
  }
  const bool quad = it.is(Op::OpGroupNonUniformQuadBroadcast);
  if ((quad || it.is(Op::OpGroupNonUniformBroadcast)) && !IsConstant(module.Def(it.arg(2)))) {
    needs.Require({subgroupBroadcastDynamicId}, "a broadcast from an index that is no constant",
                  quad ? "VUID-RuntimeSpirv-subgroupBroadcastDynamicId-06276"
                       : "VUID-RuntimeSpirv-subgroupBroadcastDynamicId-06277",
                  stage.SiteOf(it));
  }
}

// The constant that gives an operation's cluster size; zero if it has none.
Id ClusterOf(Instruction it) {
  if (it.is(Op::OpGroupNonUniformRotateKHR)) return it.arg(3);
  const bool is_arithmetic =
      it.opcode() >= Op::OpGroupNonUniformIAdd && it.opcode() <= Op::OpGroupNonUniformLogicalXor;
  return is_arithmetic && it.arg<spv::GroupOperation>(1) == spv::GroupOperation::ClusteredReduce
             ? it.arg(3)
             : 0;
}

void Run(const Stage& stage, DeviceNeeds& needs) {
  Instruction first;
  Instruction widest;
  const auto cluster_size = [&](Instruction it) {
    return Amount(stage.constants.Value(ClusterOf(it)).value_or(1)).value();
  };
  const auto visit = [&](Instruction it) {
    if (stage.Reaches(it)) {
      if (!first || it < first) first = it;
      if (ClusterOf(it) != 0 && cluster_size(it) > cluster_size(widest)) widest = it;
      AddQuadNeed(stage, it, needs);
    }
    if (stage.AnswersFor(it)) AddOperandNeeds(stage, it, needs);
  };
  stage.ForEachCandidate(OpcodeClass::kNonUniform, visit);
  stage.ForEachCandidate({Op::OpGroupNonUniformRotateKHR}, visit);
  if (!first) return;
  if (widest) {
    const ClusterNeed cluster = {cluster_size(widest),
                                 HasWorkgroups(stage) ? stage.options.subgroup_size : std::nullopt};
    needs.joint.push_back({cluster, "", stage.SiteOf(widest), {ClusterOf(widest)}});
  }
  // Vulkan allows these instructions no scope but Subgroup. Before 1.1, the version is the cause.
  needs.features.push_back({.any_of = {stage.SupportedIn(vk::Property::subgroupSupportedStages)},
                            .what = "a subgroup operation in this stage",
                            .vuid = "VUID-RuntimeSpirv-None-06343",
                            .site = stage.SiteOf(first),
                            .only_if = vk::Condition::Api(1)});
}

}  // namespace

const DevicePass device_passes::kSubgroupOperations = {Run};

}  // namespace spvfit
