#include "profiles/fleet/device.h"

#include <array>
#include <string_view>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "profiles/builtin/stored_fleet.h"

namespace spvfit {
namespace {

// By PCI id, but for VK_VENDOR_ID_VSI and the ACPI id that Qualcomm has on Windows.
constexpr auto kVendors = std::to_array<std::pair<uint32_t, std::string_view>>({
    {0x1002, "AMD"},
    {0x1010, "Imagination"},
    {0x106B, "Apple"},
    {0x10DE, "NVIDIA"},
    {0x13B5, "Arm"},
    {0x1414, "Microsoft"},
    {0x144D, "Samsung"},
    {0x14E4, "Broadcom"},
    {0x19E5, "Huawei"},
    {0x1AE0, "Google"},
    {0x1ED5, "Moore Threads"},
    {0x5143, "Qualcomm"},
    {0x8086, "Intel"},
    {0x10002, "VeriSilicon"},
    {0x4D4F4351, "Qualcomm"},
});

std::string_view VendorOf(std::optional<uint32_t> vendor_id, std::string_view gpu) {
  for (const auto& [id, vendor] : kVendors) {
    if (id == vendor_id) return vendor;
  }
  // Mesa gives its own id for Apple's GPUs, and a profile in YAML may have none.
  for (const auto& [id, vendor] : kVendors) {
    if (absl::StartsWithIgnoreCase(gpu, absl::StrCat(vendor, " "))) return vendor;
  }
  return "other";
}

}  // namespace

Device DescribeDevice(std::string gpu, std::optional<uint32_t> vendor_id, DumpOrigin origin) {
  Device device = {.model = ModelOf(origin, gpu), .vendor = std::string(VendorOf(vendor_id, gpu))};
  device.gpu = std::move(gpu);
  device.driver = std::move(origin.driver);
  device.product = std::move(origin.product);
  return device;
}

absl::StatusOr<std::vector<Device>> BuiltInDevices(const BuiltinFleet& fleet) {
  SPVFIT_ASSIGN_OR_RETURN(std::vector<StoredDevice> stored, ReadStoredDevices(fleet.text));
  std::vector<Device> devices;
  devices.reserve(stored.size());
  for (StoredDevice& it : stored) {
    std::string name = NameOf(it);
    Device& device =
        devices.emplace_back(DescribeDevice(std::move(it.gpu), it.vendor_id, std::move(it.origin)));
    device.name = std::move(name);
    device.source = absl::StrCat(it.report);
    device.target = it.profile;
  }
  return devices;
}

}  // namespace spvfit
