#include "absl/strings/str_cat.h"
#include "profiles/model/opencl_environment.h"
#include "rules/findings/rule.h"

namespace spvfit {
namespace {

Finding Mismatch(const ModuleNeeds& needs, std::optional<uint32_t> needed,
                 std::optional<uint32_t> bits) {
  Finding finding{.message = "a kernel's addressing model must be Physical32 or Physical64",
                  .subject = "CL_DEVICE_ADDRESS_BITS",
                  .site = needs.declared.memory_model_site};
  if (needed) {
    finding.message =
        absl::StrCat("the module has ", *needed, "-bit pointers; CL_DEVICE_ADDRESS_BITS is ",
                     bits ? absl::StrCat(*bits) : "unknown");
    finding.needed = needed;
    finding.allowed = bits;
  }
  if (bits) finding.help = absl::StrCat("recompile for the spirv", *bits, " target");
  return finding;
}

void Check(const FitFacts& facts, Reporter& out) {
  const auto& device = facts.target.profile().opencl;
  if (!device) return;
  const spv::AddressingModel model = facts.needs.declared.addressing_model;
  std::optional<uint32_t> needed;
  if (model == spv::AddressingModel::Physical32) needed = 32;
  if (model == spv::AddressingModel::Physical64) needed = 64;
  const auto bits = cl::AddressBits(*device);
  if (needed && (bits ? bits == needed : !device->unknown.contains(cl::kAddressBits))) return;
  out.AddUnless(needed && !bits ? Offer::kUnknown : Offer::kNo,
                [&] { return Mismatch(facts.needs, needed, bits); });
}

}  // namespace

const Rule rules::kWrongAddressBits = {
    .name = "wrong-address-bits",
    .summary = "A kernel's pointers are not as wide as the device's.",
    .explanation = R"(
An OpenCL device takes only `Physical32` or only `Physical64` modules, as its
`CL_DEVICE_ADDRESS_BITS` says, and Level Zero takes only `Physical64`. A profile without
`address_bits` stands for devices of either width, and takes both.
)",
    .check_fit = Check,
};

}  // namespace spvfit
