#include "tools/dev/fleets/placement.h"

#include <algorithm>
#include <cstdint>
#include <initializer_list>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"

namespace spvfit {
namespace {

constexpr uint32_t kAmd = 0x1002;
constexpr uint32_t kApple = 0x106B;
constexpr uint32_t kNvidia = 0x10DE;
constexpr uint32_t kArm = 0x13B5;
constexpr uint32_t kIntel = 0x8086;

// Whether the name of the GPU or of the driver has any of the words.
bool Mentions(const Report& report, std::initializer_list<std::string_view> words) {
  const std::string names = absl::StrCat(report.device.gpu, " ", report.driver_name);
  return std::ranges::any_of(words,
                             [&](auto it) { return absl::StrContainsIgnoreCase(names, it); });
}

bool IsSoftware(const Report& report) {
  return report.device.type == DeviceType::kCpu ||
         Mentions(report, {"llvmpipe", "SwiftShader", "Basic Render", "Null hardware"});
}

// Mesa's driver for Adreno, which was first named after the chip, as in "FD650".
bool IsTurnip(const Report& report) {
  return Mentions(report, {"Turnip", "PurpleVK"}) || report.device.gpu.starts_with("FD6");
}

// Android on a PC's GPU is an emulator, a container or a hobbyist's port, even under a phone's
// name.
bool IsPcGpu(const Report& report) {
  const uint32_t vendor = report.device.vendor_id;
  return vendor == kAmd || vendor == kApple || vendor == kIntel || Mentions(report, {"RADV"}) ||
         (vendor == kNvidia && !Mentions(report, {"Tegra"}));
}

// A driver that Windows does not have, which a Windows program reached through Wine.
bool IsUnderWine(const Report& report) {
  return Mentions(report, {"MoltenVK", "RADV", "Mesa", "NVK"}) || IsTurnip(report) ||
         report.device.vendor_id == kArm;
}

bool IsEmulated(const Report& report) {
  // The iOS Simulator reports the GPU of its Mac, whose name lacks the last word.
  if (FleetOf(report) == "ios" && !report.device.gpu.ends_with(" GPU")) return true;
  if (FleetOf(report) == "android" && IsPcGpu(report)) return true;
  return report.device.type == DeviceType::kVirtualGpu ||
         Mentions(report, {"Venus", "Paravirtual", "Juice"});
}

bool IsTranslated(const Report& report) {
  return Mentions(report, {"Direct3D12", "Vortek", "(gl)"}) ||
         (FleetOf(report) == "windows" && IsUnderWine(report));
}

}  // namespace

std::string_view FleetOf(const Report& report) {
  // The 32-bit viewer for Windows garbles the system's name, and the folder of Linux has every
  // system that is not known by name.
  const bool is_garbled = std::ranges::any_of(report.system, absl::ascii_iscntrl);
  return is_garbled ? std::string_view("windows") : report.folder;
}

std::string_view ExclusionOf(const Report& report) {
  if (IsSoftware(report)) return "software renderers";
  if (IsEmulated(report)) return "emulators and virtual machines";
  if (IsTranslated(report)) return "translation layers";
  if (FleetOf(report) == "android" && IsTurnip(report)) return "replacement drivers";
  return "";
}

}  // namespace spvfit
