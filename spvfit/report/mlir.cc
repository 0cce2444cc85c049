#include "spvfit/report/mlir.h"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "profiles/model/opencl_environment.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

using Strings = std::vector<std::string>;
using enum vk::Property;

constexpr auto kKnownNames = std::to_array<std::string_view>({
#include "spvfit/report/mlir_names.inc"
});

// MLIR's vendors, by PCI id. SwiftShader reports Google's.
constexpr auto kVendors = std::to_array<std::pair<uint32_t, std::string_view>>({
    {0x1002, "AMD"},
    {0x106B, "Apple"},
    {0x13B5, "ARM"},
    {0x14E4, "Broadcom"},
    {0x1010, "Imagination"},
    {0x8086, "Intel"},
    {0x10DE, "NVIDIA"},
    {0x5143, "Qualcomm"},
    {0x1AE0, "SwiftShader"},
});

// By DeviceType.
constexpr auto kDeviceTypes = std::to_array<std::string_view>(
    {"Unknown", "Other", "IntegratedGPU", "DiscreteGPU", "Unknown", "CPU"});

constexpr auto kComponentTypes = [] {
  using enum spv::ComponentType;
  return std::to_array<std::pair<spv::ComponentType, std::string_view>>(
      {{Float16NV, "f16"},
       {Float32NV, "f32"},
       {Float64NV, "f64"},
       {kBFloat16Component, "bf16"},
       {FloatE4M3NV, "f8E4M3FN"},
       {FloatE5M2NV, "f8E5M2"},
       {SignedInt8NV, "si8"},
       {SignedInt16NV, "si16"},
       {SignedInt32NV, "si32"},
       {SignedInt64NV, "si64"},
       {UnsignedInt8NV, "ui8"},
       {UnsignedInt16NV, "ui16"},
       {UnsignedInt32NV, "ui32"},
       {UnsignedInt64NV, "ui64"}});
}();

// Empty if the table lacks the key.
template <typename Table, typename Key>
std::string_view LookUp(const Table& table, Key key) {
  const auto found = std::ranges::find(table, key, &Table::value_type::first);
  return found != table.end() ? found->second : "";
}

bool IsKnown(std::string_view name) { return std::ranges::binary_search(kKnownNames, name); }

// Empty if MLIR has none of its names.
std::string_view SpellingOf(Capability capability) {
  if (IsKnown(NameOf(capability))) return NameOf(capability);
  for (const CapabilityAlias& alias : CapabilityAliases()) {
    if (alias.capability == capability && IsKnown(alias.name)) return alias.name;
  }
  return "";
}

// MLIR's limits are ints.
int64_t Clamped(int64_t value) { return std::min<int64_t>(value, INT32_MAX); }

class Writer {
 public:
  explicit Writer(std::string_view subject) : subject_(Printable(subject)) {}

  std::string Vce(Version version, const Names& names) {
    std::vector<std::string_view> capabilities;
    for (const Capability it : names.capabilities) {
      if (SpellingOf(it).empty()) {
        lacking_.emplace_back(NameOf(it));
      } else {
        capabilities.push_back(SpellingOf(it));
      }
    }
    Strings extensions;
    for (const Extension it : names.extensions)
      (IsKnown(NameOf(it)) ? extensions : lacking_).emplace_back(NameOf(it));
    return absl::StrCat("#spirv.vce<v", ToString(version), ", [", absl::StrJoin(capabilities, ", "),
                        "], [", absl::StrJoin(extensions, ", "), "]>");
  }

  std::string TargetEnv(const Target& target) {
    Names offered;
    for (const Token& token : AllCapabilities()) {
      if (const auto it = static_cast<Capability>(token.value); target.Offers(it) == Offer::kYes)
        offered.capabilities.insert(it);
    }
    for (size_t i = 0; i < kExtensionCount; ++i) {
      if (const auto it = static_cast<Extension>(i); target.Offers(it) == Offer::kYes)
        offered.extensions.insert(it);
    }
    Strings parts = {Vce(target.version(), offered)};
    const Profile& profile = target.profile();
    lacking_.insert(lacking_.end(), profile.private_extensions.begin(),
                    profile.private_extensions.end());
    if (target.api() != Api::kPlain)
      parts.emplace_back(profile.vulkan ? "api=Vulkan" : "api=OpenCL");
    if (std::string device = Device(profile); device != "Unknown")
      parts.push_back(std::move(device));
    parts.push_back(Limits(target));
    return absl::StrCat("#spirv.target_env<", absl::StrJoin(parts, ", "), ">");
  }

  MlirAttribute Finish(const std::string& text) && {
    if (!lacking_.empty())
      Remark("left out, since MLIR lacks them: " + absl::StrJoin(lacking_, ", "));
    return {text + "\n", std::move(remarks_)};
  }

 private:
  void Remark(std::string_view text) {
    absl::StrAppend(&remarks_, "spvfit: ", subject_, ": ", Printable(text), "\n");
  }

  // VENDOR[:TYPE[:ID]]
  std::string Device(const Profile& profile) {
    std::string text(LookUp(kVendors, profile.vendor_id.value_or(0)));
    if (text.empty()) {
      if (profile.vendor_id)
        lacking_.push_back(absl::StrCat("vendor 0x", absl::Hex(*profile.vendor_id)));
      text = "Unknown";
    }
    if (profile.device_type == DeviceType::kVirtualGpu) lacking_.emplace_back("virtual_gpu");
    if (profile.device_type != DeviceType::kUnknown || profile.device_id)
      absl::StrAppend(&text, ":", kDeviceTypes[static_cast<size_t>(profile.device_type)]);
    if (profile.device_id) absl::StrAppend(&text, ":", *profile.device_id);
    return text;
  }

  std::string Limits(const Target& target) {
    const Profile& profile = target.profile();
    const auto value = [&](vk::Property property, cl::Limit limit) {
      return Clamped(
          (profile.opencl ? cl::ValueOf(*profile.opencl, limit) : target.ValueOf(property))
              .guaranteed.value_or(0));
    };
    using enum cl::Limit;
    std::string text = absl::StrCat(
        "#spirv.resource_limits<max_compute_shared_memory_size = ",
        value(maxComputeSharedMemorySize, kLocalMemSize), ", max_compute_workgroup_invocations = ",
        value(maxComputeWorkGroupInvocations, kWorkGroupSize), ", max_compute_workgroup_size = [",
        value(maxComputeWorkGroupSize_0, kWorkItemSizeX), " : i32, ",
        value(maxComputeWorkGroupSize_1, kWorkItemSizeY), " : i32, ",
        value(maxComputeWorkGroupSize_2, kWorkItemSizeZ), " : i32]");
    for (const auto& [key, property] : {std::pair("subgroup_size", subgroupSize),
                                        {"min_subgroup_size", minSubgroupSize},
                                        {"max_subgroup_size", maxSubgroupSize}}) {
      if (const auto size = target.ValueOf(property).guaranteed) {
        absl::StrAppend(&text, ", ", key, " = ", Clamped(*size));
      } else if (property == subgroupSize) {
        Remark("the subgroup size is unknown, and MLIR will take it for 32");
      }
    }
    if (const std::string rows = Matrices(profile); !rows.empty())
      absl::StrAppend(&text, ", cooperative_matrix_properties_khr = [", rows, "]");
    return text + ">";
  }

  std::string Matrices(const Profile& profile) {
    if (!profile.vulkan || !profile.vulkan->cooperative_matrices) return "";
    Strings rows;
    for (const CooperativeMatrix& it : *profile.vulkan->cooperative_matrices) {
      const std::array types = {LookUp(kComponentTypes, it.a), LookUp(kComponentTypes, it.b),
                                LookUp(kComponentTypes, it.c), LookUp(kComponentTypes, it.result)};
      if (it.flexible || std::ranges::count(types, "") != 0) {
        lacking_.push_back(absl::StrCat("a ", it.flexible ? "flexible " : "packed ", it.m, "x",
                                        it.n, "x", it.k, " cooperative matrix"));
        continue;
      }
      rows.push_back(absl::StrCat(
          "#spirv.coop_matrix_props_khr<m_size = ", it.m, ", n_size = ", it.n, ", k_size = ", it.k,
          ", a_type = ", types[0], ", b_type = ", types[1], ", c_type = ", types[2],
          ", result_type = ", types[3], ", acc_sat = ", it.saturating ? "true" : "false",
          ", scope = <", NameOf(OperandKind::kScope, it.scope), ">>"));
    }
    return absl::StrJoin(rows, ", ");
  }

  std::string subject_;
  Strings lacking_;
  std::string remarks_;
};

}  // namespace

MlirAttribute MlirVce(std::string_view path, const Triple& triple) {
  // A capability that is left out no longer brings those that it implies.
  CapabilitySet known;
  for (const Capability it : WithImplied(triple.capabilities)) {
    if (!SpellingOf(it).empty()) known.insert(it);
  }
  Writer writer(path);
  const std::string vce = writer.Vce(
      triple.version, {triple.capabilities | (known - ImpliedBy(known)), triple.extensions});
  return std::move(writer).Finish(absl::StrCat("// ", Printable(path), "\n", vce));
}

absl::StatusOr<MlirAttribute> MlirTargetEnv(const Target& target) {
  if (target.api() == Api::kOpenCl && cl::TakesSpirv(target.profile()) != Offer::kYes)
    return Invalid(target.name(), " is not known to take SPIR-V, so it is no target for MLIR");
  Writer writer(target.name());
  const std::string text = writer.TargetEnv(target);
  return std::move(writer).Finish(text);
}

}  // namespace spvfit
