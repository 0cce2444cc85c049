#include "profiles/model/opencl_environment.h"

#include <algorithm>
#include <vector>

#include "absl/strings/str_cat.h"

namespace spvfit {
namespace cl {
namespace {

// The options that a version demands of every device. OpenCL 3.0 made optional all that 2.0 to 2.2
// had added (the API Specification, "OpenCL 3.0 Backwards Compatibility" and "Required OpenCL
// Extensions"; the Environment Specification, "Validation Rules"). Level Zero's are from its SPIR-V
// Programming Guide.
bool IsMandatory(const OpenClProfile& device, std::string_view option) {
  using enum Api;
  struct Demand {
    std::vector<Api> versions;
    std::vector<std::string_view> options;
  };
  static const std::vector<Demand> kDemands = {
      {{k1_2, k2_0, k2_1, k2_2, k3_0, k3_1}, {kImageWriteOperands, "intel_shuffles_of_three"}},
      {{k1_2, k2_0, k2_1, k2_2, kLevelZero}, {kAtomicDevice, kFenceSequential}},
      {{k2_0, k2_1, k2_2, k3_0, k3_1, kLevelZero}, {kAtomicSubGroup, kFenceAcquireRelease}},
      {{k2_0, k2_1, k2_2, kLevelZero},
       {kGenericAddressSpace, kCollectives, kGlobalVariables, kAtomicAcquireRelease,
        kAtomicSequential, kAtomicAllDevices, kFenceWorkItem, kFenceDevice, kFenceAllDevices}},
      {{k2_0, k2_1, k2_2}, {kDeviceEnqueue, kPipes}},
      {{k2_1, k2_2, k3_1, kLevelZero}, {kSubgroups}},
      {{k2_2}, {kInitializers}},
      {{k3_1},
       {"cl_khr_extended_bit_ops", "cl_khr_integer_dot_product", "cl_khr_subgroup_extended_types",
        "cl_khr_subgroup_rotate", "cl_khr_subgroup_shuffle", "cl_khr_subgroup_shuffle_relative"}},
      {{kLevelZero}, {kIntelSubgroups, "cl_intel_required_subgroup_size"}},
  };
  if (option == kInt64) return !device.embedded;
  return std::ranges::any_of(kDemands, [&](const Demand& it) {
    return std::ranges::count(it.versions, device.api) != 0 &&
           std::ranges::count(it.options, option) != 0;
  });
}

// Whether the version demands an option of each device that has images.
bool ComesWithImages(const OpenClProfile& device, std::string_view option) {
  if (option == k3dImages) return !device.embedded;
  if (device.api == Api::k1_2 || device.api == Api::k3_0 || device.api == Api::k3_1) return false;
  return option == kReadWriteImages || option == kDepthImages ||
         (option == k3dImageWrites && !device.embedded);
}

Offer Stated(const OpenClProfile& device, std::string_view option) {
  if (device.options.contains(option)) return Offer::kYes;
  return device.unknown.contains(option) ? Offer::kUnknown : Offer::kNo;
}

// The API Specification, CL_DEVICE_MAX_PARAMETER_SIZE: the least size of the full profile comes
// with fewer arguments than any other.
PropertyValue MostArguments(const OpenClProfile& device) {
  const PropertyValue size = ValueOf(device, Limit::kParameterSize);
  if (device.embedded || size.guaranteed != QueryOf(Limit::kParameterSize).full_minimum)
    return {kArgumentCount.embedded_minimum};
  return {kArgumentCount.full_minimum, size.exact};
}

}  // namespace

const LimitQuery& QueryOf(Limit limit) {
  if (limit == Limit::kArguments) return kArgumentCount;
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
  const LimitQuery& query = QueryOf(limit);
  // The missing option is then the one cause to report.
  if (!query.option.empty() && Has(device, query.option) == Offer::kNo) return {};
  if (const auto stated = device.limits.find(limit); stated != device.limits.end())
    return {stated->second};
  const bool level_zero = device.api == Api::kLevelZero;
  if (level_zero && !query.in_level_zero) return {};
  if (limit == Limit::kArguments) return MostArguments(device);
  // A minimum of one describes no real device. Level Zero states no minimums, so OpenCL's
  // are taken as a floor only.
  const bool unknown = query.full_minimum == 1 || level_zero || device.unknown.contains(query.name);
  return {device.embedded ? query.embedded_minimum : query.full_minimum, !unknown};
}

Offer Has(const OpenClProfile& device, std::string_view option) {
  Offer offer = Stated(device, option);
  // A stated doubt stands: an intersection of devices may have less than the version that it names.
  if (offer == Offer::kNo && IsMandatory(device, option)) return Offer::kYes;
  if (ComesWithImages(device, option)) offer = std::max(offer, Has(device, kImages));
  if (const Option* known = FindOption(option)) {
    const bool only_fences = IsFenceFeature(option) && ListsFences(device);
    for (const std::string_view other : known->given_by) {
      if (!only_fences || IsFenceFeature(other)) offer = std::max(offer, Stated(device, other));
    }
  }
  return offer;
}

bool ListsFences(const OpenClProfile& device) {
  return std::ranges::any_of(device.options, IsFenceFeature);
}

Offer TakesSpirv(const Profile& profile) {
  const OpenClProfile& device = profile.opencl.value();
  return profile.version || !device.il_versions.empty() ? Offer::kYes : Stated(device, kIlVersions);
}

std::set<Version> DefaultIlVersions(Api api) {
  if (api == Api::k3_1) return {k1_0, k1_1, k1_2, k1_3, k1_4};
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
  if (device.api == cl::Api::k3_0 || device.api == cl::Api::k3_1)
    capabilities_.Add(SubgroupDispatch, cl::Has(device, cl::kSubgroups));
  // The specification does not list this one, but OpenCL's conformance tests of SPIR-V 1.6 declare
  // it (spirv_new, "uniformdecoration").
  if (version_ >= k1_6) capabilities_.yes.insert(UniformDecoration);
  // Level Zero's SPIR-V Programming Guide, "Global Variables".
  if (device.api == cl::Api::kLevelZero) {
    capabilities_.yes.insert(GlobalVariableHostAccessINTEL);
    extensions_.yes.insert(Extension::SPV_INTEL_global_variable_host_access);
  }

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
