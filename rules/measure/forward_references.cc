// Non-semantic instructions that name later ones (SPV_KHR_relaxed_extended_instruction).

#include "rules/measure/pass.h"

namespace spvfit {
namespace {

// Debug information belongs to the whole module.
void Run(const Stage& stage, DeviceNeeds& needs) {
  const auto all = stage.module.All(Op::OpExtInstWithForwardRefsKHR);
  if (all.empty()) return;
  needs.Require({vk::Feature::shaderRelaxedExtendedInstruction},
                "an extended instruction with forward references",
                "VUID-RuntimeSpirv-shaderRelaxedExtendedInstruction-10773",
                stage.SiteOf(all.front()));
}

}  // namespace

const DevicePass device_passes::kForwardReferences = {Run};

}  // namespace spvfit
