#include "profiles/model/opencl_environment.h"

#include <algorithm>

#include "absl/strings/str_cat.h"

namespace spvfit {
namespace cl {
namespace {

Offer If(bool met) { return met ? Offer::kYes : Offer::kNo; }

// OpenCL 3.0 made optional all that 2.0 to 2.2 had added (the API Specification, "OpenCL 3.0
// Backwards Compatibility"). Level Zero's are from its SPIR-V Programming Guide.
Offer Mandatory(const OpenClProfile& device, std::string_view option) {
  const bool level_zero = device.api == Api::kLevelZero;
  const bool two = device.api >= Api::k2_0 && device.api <= Api::k2_2;
  if (option == kInt64) return If(!device.embedded);
  if (option == kGenericAddressSpace || option == kCollectives) return If(two || level_zero);
  if (option == kDeviceEnqueue || option == kPipes) return If(two);
  if (option == kSubgroups) return If(level_zero || (two && device.api != Api::k2_0));
  if (option == "cl_intel_spirv_subgroups" || option == "cl_intel_required_subgroup_size")
    return If(level_zero);
  return Offer::kNo;
}

// Whether the version demands an option of each device that has images.
bool ComesWithImages(const OpenClProfile& device, std::string_view option) {
  if (device.api == Api::k1_2 || device.api == Api::k3_0) return false;
  return option == kReadWriteImages || option == kDepthImages ||
         (option == k3dImageWrites && !device.embedded);
}

Offer Stated(const OpenClProfile& device, std::string_view option) {
  if (device.options.contains(option)) return Offer::kYes;
  return device.unknown.contains(option) ? Offer::kUnknown : Offer::kNo;
}

}  // namespace

const LimitQuery& QueryOf(Limit limit) {
  return *std::ranges::find_if(kLimitQueries,
                               [&](const LimitQuery& it) { return limit < it.OnAxis(it.axes); });
}

std::string NameOf(Limit limit) {
  const LimitQuery& query = QueryOf(limit);
  if (query.axes == 1) return std::string(query.name);
  return absl::StrCat(query.name, "[", static_cast<int>(limit) - static_cast<int>(query.first),
                      "]");
}

PropertyValue ValueOf(const OpenClProfile& device, Limit limit) {
  if (const auto stated = device.limits.find(limit); stated != device.limits.end())
    return {stated->second};
  const bool level_zero = device.api == Api::kLevelZero;
  if (level_zero && limit == Limit::kConstantArgs) return {};
  const LimitQuery& query = QueryOf(limit);
  // A minimum of one work-item describes no real device. Level Zero states no minimums, so OpenCL's
  // are taken as a floor only.
  const bool unknown = query.full_minimum == 1 || level_zero || device.unknown.contains(query.name);
  return {device.embedded ? query.embedded_minimum : query.full_minimum, !unknown};
}

Offer Has(const OpenClProfile& device, std::string_view option) {
  Offer offer = std::max(Stated(device, option), Mandatory(device, option));
  if (ComesWithImages(device, option)) offer = std::max(offer, Has(device, kImages));
  if (const Option* known = FindOption(option)) {
    for (const std::string_view other : known->given_by)
      offer = std::max(offer, Stated(device, other));
  }
  return offer;
}

Offer TakesSpirv(const Profile& profile) {
  const OpenClProfile& device = profile.opencl.value();
  return profile.version || !device.il_versions.empty() ? Offer::kYes : Stated(device, kIlVersions);
}

std::set<Version> DefaultIlVersions(Api api) {
  return api == Api::k2_2 ? std::set{k1_0, k1_1, k1_2} : std::set{k1_0};
}

std::optional<uint32_t> AddressBits(const OpenClProfile& device) {
  return device.api == Api::kLevelZero ? 64 : device.address_bits;
}

OpenClProfile SpelledOut(const OpenClProfile& device) {
  OpenClProfile full = device;
  full.address_bits = AddressBits(device);
  for (const Option& option : AllOptions()) {
    const Offer offer = Has(device, option.name);
    if (offer != Offer::kNo)
      (offer == Offer::kYes ? full.options : full.unknown).emplace(option.name);
  }
  std::erase_if(full.unknown, [&](const std::string& it) { return full.options.contains(it); });
  for (const LimitQuery& query : kLimitQueries) {
    for (size_t axis = 0; axis < query.axes; ++axis) {
      const PropertyValue value = ValueOf(device, query.OnAxis(axis));
      if (!value.exact) {
        full.unknown.emplace(query.name);
      } else if (value.guaranteed) {
        full.limits[query.OnAxis(axis)] = *value.guaranteed;
      }
    }
  }
  if (!device.sub_group_sizes) full.unknown.emplace(kSubGroupSizes);
  return full;
}

}  // namespace cl

// As under Vulkan, no capability implies another: SubgroupDispatch implies DeviceEnqueue in the
// grammar, yet OpenCL 3.0 demands the first of devices that lack the second.
void Target::ResolveOpenCl() {
  using enum Capability;
  const OpenClProfile& device = profile_.opencl.value();
  if (!device.il_versions.empty()) version_ = std::max(version_, *device.il_versions.rbegin());

  // The OpenCL SPIR-V Environment Specification, "Required Capabilities".
  capabilities_.yes |= {Addresses, Float16Buffer, Int8, Int16, Kernel, Linkage, Vector16};
  if (device.api == cl::Api::k2_2) capabilities_.yes |= {SubgroupDispatch, PipeStorage};
  if (device.api == cl::Api::k3_0)
    capabilities_.Add(SubgroupDispatch, cl::Has(device, cl::kSubgroups));
  // SPIR-V 1.6 moved the Uniform decorations to this capability, for kernels' sake.
  if (version_ >= k1_6) capabilities_.yes.insert(UniformDecoration);

  CapabilitySet governed_capabilities = {Shader, PipeStorage};
  ExtensionSet governed_extensions;
  for (const cl::Option& option : cl::AllOptions()) {
    const Offer offer = cl::Has(device, option.name);
    for (const Capability capability : option.capabilities) capabilities_.Add(capability, offer);
    for (const Extension extension : option.extensions) extensions_.Add(extension, offer);
    governed_capabilities |= option.capabilities;
    governed_extensions |= option.extensions;
  }

  // A device with cl_khr_spirv_queries lists the other SPIR-V that it accepts. Unless the profile
  // has that list, the rest is unknown.
  if (cl::Has(device, cl::kSpirvQueries) == Offer::kNo || profile_.capabilities.contains(Kernel))
    return;
  for (const Capability capability : CapabilitySet::All()) {
    if (!governed_capabilities.contains(capability) && !ImpliedBy(capability).contains(Shader))
      capabilities_.unknown.insert(capability);
  }
  for (const Extension extension : ExtensionSet::All()) {
    if (!governed_extensions.contains(extension)) extensions_.unknown.insert(extension);
  }
}

}  // namespace spvfit
