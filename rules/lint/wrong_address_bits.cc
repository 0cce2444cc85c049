#include "absl/strings/str_cat.h"
#include "profiles/model/opencl_environment.h"
#include "rules/lint/rule.h"

namespace spvfit {
namespace {

void Check(const FitFacts& facts, Findings& findings) {
  const auto& device = facts.target.profile().opencl;
  if (!device) return;
  const spv::AddressingModel model = facts.analysis.declared.addressing_model;
  const bool physical =
      model == spv::AddressingModel::Physical32 || model == spv::AddressingModel::Physical64;
  const uint32_t needed = model == spv::AddressingModel::Physical32 ? 32 : 64;
  const auto bits = cl::AddressBits(*device);
  if (physical && (bits ? *bits == needed : !device->unknown.contains(cl::kAddressBits))) return;

  Finding finding{.message = "a kernel's addressing model must be Physical32 or Physical64",
                  .subject = "CL_DEVICE_ADDRESS_BITS",
                  .site = facts.analysis.module.All(Op::OpMemoryModel).front()};
  if (physical) {
    finding.message =
        absl::StrCat("the module has ", needed, "-bit pointers; CL_DEVICE_ADDRESS_BITS is ",
                     bits ? absl::StrCat(*bits) : "unknown");
    finding.needed = needed;
    finding.allowed = bits;
    finding.uncertain = !bits;
  }
  if (bits) finding.help = absl::StrCat("recompile for the spirv", *bits, " target");
  findings.push_back(std::move(finding));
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
