// The scopes of memory operations and of clocks.

#include <algorithm>

#include "rules/measure/pass.h"

namespace spvfit {
namespace {

using spv::Scope;
using enum vk::Feature;

void AddOperand(const Stage& stage, const ConstantOperand& operand, DeviceNeeds& needs) {
  if (operand.kind != OperandKind::kScope) return;
  const Scalar value = stage.constants.Value(operand.id);
  const auto add = [&](Scope scope, vk::Feature feature, std::string_view what,
                       std::string_view vuid) {
    if (value == static_cast<uint64_t>(scope) && stage.AnswersFor(operand.user))
      needs.Require({feature}, what, vuid, stage.SiteOf(operand.user));
  };
  if (operand.user.is(Op::OpReadClockKHR)) {
    add(Scope::Subgroup, shaderSubgroupClock, "reading the subgroup's clock",
        "VUID-RuntimeSpirv-shaderSubgroupClock-06267");
    add(Scope::Device, shaderDeviceClock, "reading the device's clock",
        "VUID-RuntimeSpirv-shaderDeviceClock-06268");
    return;
  }
  add(Scope::QueueFamily, vulkanMemoryModel, "QueueFamily scope",
      "VUID-RuntimeSpirv-vulkanMemoryModel-06266");
  constexpr std::string_view kDeviceVuid = "VUID-RuntimeSpirv-vulkanMemoryModel-06265";
  if (stage.analysis.declared.memory_model == spv::MemoryModel::Vulkan) {
    add(Scope::Device, vulkanMemoryModelDeviceScope, "Device scope under the Vulkan memory model",
        kDeviceVuid);
  } else if (value == static_cast<uint64_t>(Scope::Device) && stage.AnswersFor(operand.user) &&
             std::ranges::count(needs.conditional, kDeviceVuid, &FeatureNeed::vuid) == 0) {
    // For this module alone, an application can leave vulkanMemoryModel off.
    needs.conditional.push_back({.any_of = {vulkanMemoryModelDeviceScope},
                                 .what = "Device scope",
                                 .vuid = std::string(kDeviceVuid),
                                 .site = stage.SiteOf(operand.user),
                                 .only_if = vulkanMemoryModel});
  }
}

void Run(const Stage& stage, DeviceNeeds& needs) {
  stage.ForEachCandidate(
      stage.module.constant_operands(),
      [&](const ConstantOperand& it) { AddOperand(stage, it, needs); }, &ConstantOperand::user);
}

}  // namespace

const DevicePass device_passes::kScopes = {Run};

}  // namespace spvfit
