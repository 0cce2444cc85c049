#include "profiles/mlir/writer.h"

#include <algorithm>
#include <array>
#include <set>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "profiles/mlir/names.h"
#include "profiles/model/opencl_environment.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

using mlir::NameIn;
using mlir::ResourceLimit;
using Strings = std::vector<std::string>;

// Whether every target of an API has a value for the limit, stated or guaranteed.
bool IsAlwaysKnown(const Target& target, const ResourceLimit& limit) {
  return target.api() != Api::kOpenCl && limit.opencl;
}

// The floor that an API sets under a size of subgroups or of OpenCL's work-groups describes no
// device, so it is no value.
std::optional<int64_t> KnownValue(const Target& target, const ResourceLimit& limit, size_t axis) {
  const Profile& profile = target.profile();
  const vk::Property property = vk::OnAxis(limit.property, axis);
  PropertyValue value;
  if (profile.opencl) {
    if (limit.opencl) value = cl::ValueOf(*profile.opencl, limit.OpenClAxis(axis));
  } else if (IsAlwaysKnown(target, limit)) {
    return target.ValueOf(property).guaranteed;
  } else if (profile.limits.contains(property)) {
    value = target.ValueOf(property);
  }
  return value.exact ? value.guaranteed : std::nullopt;
}

class Writer {
 public:
  explicit Writer(std::string_view subject) : subject_(Printable(subject)) {}

  std::string Vce(Version version, const CapabilitySet& capabilities, const ExtensionSet& known,
                  const std::set<std::string, std::less<>>& private_extensions = {}) {
    std::vector<std::string_view> spellings;
    for (const Capability it : capabilities) {
      if (const std::string_view name = mlir::SpellingOf(it); name.empty()) {
        lacking_.emplace_back(NameOf(it));
      } else {
        spellings.push_back(name);
      }
    }
    Strings extensions;
    const auto add = [&](std::string_view name) {
      (mlir::HasExtension(name) ? extensions : lacking_).emplace_back(name);
    };
    for (const Extension it : known) add(NameOf(it));
    std::ranges::for_each(private_extensions, add);
    return absl::StrCat("#spirv.vce<v", ToString(version), ", [", absl::StrJoin(spellings, ", "),
                        "], [", absl::StrJoin(extensions, ", "), "]>");
  }

  std::string TargetEnv(const Target& target) {
    const Profile& profile = target.profile();
    ExtensionSet extensions;
    for (const Extension it : ExtensionSet::All()) {
      if (target.Offers(it) == Offer::kYes) extensions.insert(it);
    }
    Strings parts = {
        Vce(target.version(), Capabilities(target), extensions, profile.private_extensions)};
    if (target.api() != Api::kPlain) {
      const auto client = profile.vulkan ? mlir::Client::kVulkan : mlir::Client::kOpenCl;
      parts.push_back(absl::StrCat("api=", NameIn(mlir::kClients, client)));
    }
    if (std::string device = Device(profile); !device.empty()) parts.push_back(std::move(device));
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

  // Under an API no capability implies another, but in MLIR each brings those that it implies.
  CapabilitySet Capabilities(const Target& target) {
    CapabilitySet offered;
    for (const Capability it : CapabilitySet::All()) {
      if (target.Offers(it) == Offer::kYes) offered.insert(it);
    }
    CapabilitySet safe = offered;
    for (const Capability it : offered) {
      const CapabilitySet unoffered = ImpliedBy(it) - offered;
      if (unoffered.empty() || mlir::SpellingOf(it).empty()) continue;
      safe.erase(it);
      Remark(absl::StrCat(NameOf(it), " is left out, since MLIR would also assume ",
                          NameOf(*unoffered.begin())));
    }
    return safe;
  }

  // VENDOR[:TYPE[:ID]], or nothing.
  std::string Device(const Profile& profile) {
    constexpr std::string_view kUnknown = "Unknown";
    const auto known = [&](std::string_view name, std::string lack) {
      if (name.empty()) lacking_.push_back(std::move(lack));
      return std::string(name.empty() ? kUnknown : name);
    };
    Strings parts = {
        known(NameIn(mlir::kVendors, profile.vendor_id),
              absl::StrCat("vendor 0x", absl::Hex(profile.vendor_id.value_or(0)))),
        known(NameIn(mlir::kDeviceTypes, profile.device_type),
              std::string(kDeviceTypeNames[static_cast<size_t>(profile.device_type)]))};
    if (const uint32_t id = profile.device_id.value_or(mlir::kUnknownDeviceId);
        id != mlir::kUnknownDeviceId)
      parts.push_back(absl::StrCat(id));
    while (!parts.empty() && parts.back() == kUnknown) parts.pop_back();
    return absl::StrJoin(parts, ":");
  }

  std::string Limits(const Target& target) {
    Strings parameters;
    for (const ResourceLimit& limit : mlir::kResourceLimits) {
      if (const std::string value = Limit(target, limit); !value.empty())
        parameters.push_back(absl::StrCat(limit.name, " = ", value));
    }
    if (const std::string rows = Matrices(target.profile()); !rows.empty())
      parameters.push_back("cooperative_matrix_properties_khr = " + rows);
    return absl::StrCat("#spirv.resource_limits<", absl::StrJoin(parameters, ", "), ">");
  }

  // Empty to leave the limit out.
  std::string Limit(const Target& target, const ResourceLimit& limit) {
    const auto spelled = [&](const std::array<int64_t, 3>& axes) {
      return limit.axes() == 1 ? absl::StrCat(axes.front())
                               : absl::StrCat("[", absl::StrJoin(axes, " : i32, "), " : i32]");
    };
    std::array<int64_t, 3> axes{};
    for (size_t axis = 0; axis < limit.axes(); ++axis) {
      const std::optional<int64_t> value = KnownValue(target, limit, axis);
      if (!value && limit.defaults)
        Remark(absl::StrCat(limit.name, " is unknown, and MLIR will take it for ",
                            spelled(*limit.defaults)));
      if (!value) return "";
      // MLIR's limits are ints.
      axes[axis] = std::min<int64_t>(*value, INT32_MAX);
    }
    // To MLIR an unknown limit and its default are the same, so they are written alike.
    return axes == limit.defaults && !IsAlwaysKnown(target, limit) ? "" : spelled(axes);
  }

  // Empty to leave the table out.
  std::string Matrices(const Profile& profile) {
    if (!profile.vulkan || !profile.vulkan->cooperative_matrices) return "";
    Strings rows;
    for (const CooperativeMatrix& it : *profile.vulkan->cooperative_matrices) {
      const auto type = [](spv::ComponentType of) { return NameIn(mlir::kComponentTypes, of); };
      const std::array types = {type(it.a), type(it.b), type(it.c), type(it.result)};
      if (it.flexible || std::ranges::count(types, "") != 0) {
        lacking_.push_back(absl::StrCat("a ", it.flexible ? "flexible " : "packed ", it.m, "x",
                                        it.n, "x", it.k, " cooperative matrix"));
        continue;
      }
      rows.push_back(absl::StrCat(
          "#spirv.coop_matrix_props_khr<m_size = ", it.m, ", n_size = ", it.n, ", k_size = ", it.k,
          ", a_type = ", types[0], ", b_type = ", types[1], ", c_type = ", types[2],
          ", result_type = ", types[3], ", acc_sat = ", it.saturating ? "true" : "false",
          ", scope = <", NameIn(mlir::kScopes, it.scope), ">>"));
    }
    return rows.empty() ? "" : absl::StrCat("[", absl::StrJoin(rows, ", "), "]");
  }

  std::string subject_;
  Strings lacking_;
  std::string remarks_;
};

}  // namespace

MlirAttribute MlirVce(std::string_view path, Version version, const CapabilitySet& capabilities,
                      const ExtensionSet& extensions) {
  // A capability that is left out no longer brings those that it implies.
  CapabilitySet known;
  for (const Capability it : WithImplied(capabilities)) {
    if (!mlir::SpellingOf(it).empty()) known.insert(it);
  }
  Writer writer(path);
  const std::string vce =
      writer.Vce(version, capabilities | (known - ImpliedBy(known)), extensions);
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
