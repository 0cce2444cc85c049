// Denormal and rounding modes that differ from one width of float to another. A width with no
// stated mode conflicts with none, since the device is free to choose for it.

#include <array>

#include "absl/strings/str_cat.h"
#include "rules/measure/pass.h"

namespace spvfit {
namespace {

using Mode = spv::ExecutionMode;

struct Control {
  Mode one;
  Mode other;
  vk::Property independence;
  // The rules for devices with 32_BIT_ONLY and with NONE.
  std::string_view only_32_vuid;
  std::string_view none_vuid;
};

constexpr auto kControls = std::to_array<Control>({
    {Mode::DenormPreserve, Mode::DenormFlushToZero, vk::Property::denormBehaviorIndependence,
     "VUID-RuntimeSpirv-denormBehaviorIndependence-06289",
     "VUID-RuntimeSpirv-denormBehaviorIndependence-06290"},
    {Mode::RoundingModeRTE, Mode::RoundingModeRTZ, vk::Property::roundingModeIndependence,
     "VUID-RuntimeSpirv-roundingModeIndependence-06291",
     "VUID-RuntimeSpirv-roundingModeIndependence-06292"},
});

struct Conflict {
  const Control* control;
  uint32_t one_width;
  uint32_t other_width;

  bool involves_32() const { return one_width == 32 || other_width == 32; }

  std::optional<Shortfall> operator()(const Target& target) const {
    const PropertyValue value = target.ValueOf(control->independence);
    const auto is = [&](std::string_view name) {
      return value.guaranteed == vk::ValueNamed(vk::PropertyType::kIndependence, name);
    };
    const bool only_32 = is("VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_32_BIT_ONLY");
    if (is("VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_ALL") || (only_32 && involves_32()))
      return std::nullopt;
    const std::string subject = vk::NameOf(control->independence);
    return Shortfall{.subject = subject,
                     .message = absl::StrCat(
                         NameOf(OperandKind::kExecutionMode, control->one), " for ", one_width,
                         "-bit floats with ", NameOf(OperandKind::kExecutionMode, control->other),
                         " for ", other_width, "-bit floats needs ", subject, " to be ",
                         involves_32() ? "32_BIT_ONLY or ALL" : "ALL"),
                     .unknown = !value.exact,
                     .vuid = only_32 ? control->only_32_vuid : control->none_vuid};
  }
};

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
      needs.joint.push_back({Conflict{&control, one_width, other_width}, control.none_vuid, site});
      break;
    }
  }
}

}  // namespace

const DevicePass device_passes::kFloatIndependence = {Run};

}  // namespace spvfit
