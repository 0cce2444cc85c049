// Execution modes that take a feature of their own, or that rule out some instructions.

#include <array>

#include "absl/strings/str_cat.h"
#include "rules/measure/pass.h"

namespace spvfit {
namespace {

using Mode = spv::ExecutionMode;
using Model = spv::ExecutionModel;
using enum vk::Feature;

constexpr std::string_view kUniformControlFlowVuid =
    "VUID-RuntimeSpirv-SubgroupUniformControlFlowKHR-06379";

struct ModeRule {
  Mode mode;
  vk::Feature feature;
  std::string_view vuid;
};

constexpr auto kRules = std::to_array<ModeRule>({
    {Mode::LocalSizeId, maintenance4, "VUID-RuntimeSpirv-LocalSizeId-06434"},
    {Mode::SubgroupUniformControlFlowKHR, shaderSubgroupUniformControlFlow,
     kUniformControlFlowVuid},
    {Mode::EarlyAndLateFragmentTestsAMD, shaderEarlyAndLateFragmentTests,
     "VUID-RuntimeSpirv-shaderEarlyAndLateFragmentTests-06767"},
    {Mode::StencilRefUnchangedFrontAMD, shaderEarlyAndLateFragmentTests,
     "VUID-RuntimeSpirv-shaderEarlyAndLateFragmentTests-06768"},
    {Mode::StencilRefUnchangedBackAMD, shaderEarlyAndLateFragmentTests,
     "VUID-RuntimeSpirv-shaderEarlyAndLateFragmentTests-06769"},
    {Mode::StencilRefGreaterFrontAMD, shaderEarlyAndLateFragmentTests,
     "VUID-RuntimeSpirv-shaderEarlyAndLateFragmentTests-06770"},
    {Mode::StencilRefGreaterBackAMD, shaderEarlyAndLateFragmentTests,
     "VUID-RuntimeSpirv-shaderEarlyAndLateFragmentTests-06771"},
    {Mode::StencilRefLessFrontAMD, shaderEarlyAndLateFragmentTests,
     "VUID-RuntimeSpirv-shaderEarlyAndLateFragmentTests-06772"},
    {Mode::StencilRefLessBackAMD, shaderEarlyAndLateFragmentTests,
     "VUID-RuntimeSpirv-shaderEarlyAndLateFragmentTests-06773"},
});

std::string Describe(Mode mode) {
  return absl::StrCat("the ", NameOf(OperandKind::kExecutionMode, mode), " execution mode");
}

// Vulkan, "Shader Call Instructions": these may move an invocation to another subgroup.
void ForbidRepacking(const Stage& stage, Mode mode, std::string_view vuid, DeviceNeeds& needs) {
  Instruction repack;
  stage.ForEach(
      {Op::OpTraceRayKHR, Op::OpTraceRayMotionNV, Op::OpReportIntersectionKHR,
       Op::OpExecuteCallableKHR, Op::OpReorderThreadWithHintNV, Op::OpReorderThreadWithHitObjectNV,
       Op::OpReorderThreadWithHintEXT, Op::OpReorderThreadWithHitObjectEXT,
       Op::OpHitObjectReorderExecuteShaderEXT, Op::OpHitObjectTraceReorderExecuteEXT,
       Op::OpHitObjectTraceMotionReorderExecuteEXT},
      [&](Instruction it) {
        if (!repack) repack = it;
      });
  if (!repack) return;
  needs.faults.push_back({absl::StrCat(NameOf(repack.opcode()), " may repack invocations, which ",
                                       Describe(mode), " forbids"),
                          std::string(vuid), stage.SiteOf(repack)});
}

void Run(const Stage& stage, DeviceNeeds& needs) {
  for (const Instruction it : stage.analysis.modes.Of(stage.entry_point)) {
    const auto mode = it.arg<Mode>(1);
    for (const ModeRule& rule : kRules) {
      if (rule.mode == mode)
        needs.Require({rule.feature}, Describe(mode), rule.vuid, stage.SiteOf(it));
    }
    if (mode == Mode::SubgroupUniformControlFlowKHR) {
      needs.Require({stage.SupportedIn(vk::Property::subgroupSupportedStages)}, Describe(mode),
                    kUniformControlFlowVuid, stage.SiteOf(it));
      ForbidRepacking(stage, mode, kUniformControlFlowVuid, needs);
    } else if (mode == Mode::MaximallyReconvergesKHR) {
      ForbidRepacking(stage, mode, "VUID-RuntimeSpirv-MaximallyReconvergesKHR-09565", needs);
    } else if ((mode == Mode::DerivativeGroupLinearKHR || mode == Mode::DerivativeGroupQuadsKHR) &&
               stage.Is({Model::MeshEXT, Model::MeshNV, Model::TaskEXT, Model::TaskNV})) {
      needs.Require({vk::Condition::Bits(vk::Property::meshAndTaskShaderDerivatives)},
                    "a derivative group in a mesh or task shader",
                    "VUID-RuntimeSpirv-meshAndTaskShaderDerivatives-10153", stage.SiteOf(it));
    }
  }
}

}  // namespace

const DevicePass device_passes::kExecutionModes = {Run};

}  // namespace spvfit
