// Denormal and rounding modes that differ from one width of float to another. A width with no
// stated mode conflicts with none, since the device is free to choose for it.

#include <array>

#include "rules/measure/pass.h"

namespace spvfit {
namespace {

using Mode = spv::ExecutionMode;

struct Control {
  Mode one;
  Mode other;
  vk::Property independence;
  // The rule for devices with no independence.
  std::string_view vuid;
};

constexpr auto kControls = std::to_array<Control>({
    {Mode::DenormPreserve, Mode::DenormFlushToZero, vk::Property::denormBehaviorIndependence,
     "VUID-RuntimeSpirv-denormBehaviorIndependence-06290"},
    {Mode::RoundingModeRTE, Mode::RoundingModeRTZ, vk::Property::roundingModeIndependence,
     "VUID-RuntimeSpirv-roundingModeIndependence-06292"},
});

Instruction FindMode(const Stage& stage, Mode mode, uint32_t width) {
  for (const Instruction it : stage.analysis.modes.Of(stage.entry_point)) {
    if (it.arg<Mode>(1) == mode && it.arg(2) == width) return it;
  }
  return {};
}

// The pairs that ask the most come first, so the first conflict stands for them all.
constexpr auto kWidthPairs = std::to_array<std::array<uint32_t, 2>>(
    {{16, 64}, {64, 16}, {16, 32}, {32, 16}, {32, 64}, {64, 32}});

void Run(const Stage& stage, DeviceNeeds& needs) {
  for (const Control& control : kControls) {
    if (!stage.Mode(control.one)) continue;
    for (const auto& [one_width, other_width] : kWidthPairs) {
      const Instruction site = FindMode(stage, control.other, other_width);
      if (!site || !FindMode(stage, control.one, one_width)) continue;
      needs.joint.push_back({FloatIndependenceNeed{control.independence, control.one, one_width,
                                                   control.other, other_width},
                             std::string(control.vuid), stage.SiteOf(site)});
      break;
    }
  }
}

}  // namespace

const DevicePass device_passes::kFloatIndependence = {Run};

}  // namespace spvfit
