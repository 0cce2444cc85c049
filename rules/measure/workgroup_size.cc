// The size of a workgroup along each axis, and in all.

#include "rules/measure/workgroup_size.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "rules/measure/measure.h"

namespace spvfit {
namespace {

using Model = spv::ExecutionModel;
using enum vk::Property;

struct StageLimits {
  vk::Property size;
  vk::Property invocations;
  // For x, y, z and their product.
  std::array<std::string_view, 4> vuids;
};

constexpr StageLimits kCompute = {maxComputeWorkGroupSize_0,
                                  maxComputeWorkGroupInvocations,
                                  {"VUID-RuntimeSpirv-x-06429", "VUID-RuntimeSpirv-y-06430",
                                   "VUID-RuntimeSpirv-z-06431", "VUID-RuntimeSpirv-x-06432"}};

constexpr StageLimits kTask = {
    maxTaskWorkGroupSize_0,
    maxTaskWorkGroupInvocations,
    {"VUID-RuntimeSpirv-TaskEXT-07291", "VUID-RuntimeSpirv-TaskEXT-07292",
     "VUID-RuntimeSpirv-TaskEXT-07293", "VUID-RuntimeSpirv-TaskEXT-07294"}};
constexpr StageLimits kMesh = {
    maxMeshWorkGroupSize_0,
    maxMeshWorkGroupInvocations,
    {"VUID-RuntimeSpirv-MeshEXT-07295", "VUID-RuntimeSpirv-MeshEXT-07296",
     "VUID-RuntimeSpirv-MeshEXT-07297", "VUID-RuntimeSpirv-MeshEXT-07298"}};
// VkPhysicalDeviceMeshShaderPropertiesNV states these rules without giving them ids.
constexpr StageLimits kTaskNv = {maxTaskWorkGroupSizeNV_0, maxTaskWorkGroupInvocationsNV};
constexpr StageLimits kMeshNv = {maxMeshWorkGroupSizeNV_0, maxMeshWorkGroupInvocationsNV};

const StageLimits* LimitsOf(Model model) {
  switch (model) {
    case Model::GLCompute:
    case Model::Kernel:
      return &kCompute;
    case Model::TaskEXT:
      return &kTask;
    case Model::MeshEXT:
      return &kMesh;
    case Model::TaskNV:
      return &kTaskNv;
    case Model::MeshNV:
      return &kMeshNv;
    default:
      return nullptr;
  }
}

constexpr std::array<std::string_view, 3> kAxisUnits = {
    "invocations along x", "invocations along y", "invocations along z"};

// SPIR-V 3.2.20: a constant decorated WorkgroupSize takes precedence over either execution mode.
// Linking leaves several, and nothing says which a driver takes.
std::vector<WorkgroupSize> CandidateSizes(const Stage& stage) {
  const auto from = [&](Instruction site, std::vector<Scalar> values, std::span<const Id> inputs) {
    values.resize(3);
    return WorkgroupSize{
        {Amount::Count(values[0]), Amount::Count(values[1]), Amount::Count(values[2])},
        stage.SiteOf(site),
        {inputs.begin(), inputs.end()}};
  };
  std::vector<WorkgroupSize> sizes;
  for (const Decorations::Entry& entry : stage.module.decorations().All(spv::Decoration::BuiltIn)) {
    const Instruction constant = stage.module.Def(entry.target);
    if (static_cast<spv::BuiltIn>(entry.value) != spv::BuiltIn::WorkgroupSize ||
        !IsConstant(constant))
      continue;
    const bool by_axis = constant.is(Op::OpSpecConstantComposite);
    sizes.push_back(from(constant, stage.constants.Scalars(entry.target),
                         by_axis ? constant.args() : std::span(&entry.target, 1)));
  }
  if (!sizes.empty()) return sizes;
  if (const Instruction mode = stage.Mode(spv::ExecutionMode::LocalSizeId)) {
    const Constants& constants = stage.constants;
    return {from(
        mode,
        {constants.Value(mode.arg(2)), constants.Value(mode.arg(3)), constants.Value(mode.arg(4))},
        mode.args(2))};
  }
  if (const Instruction mode = stage.Mode(spv::ExecutionMode::LocalSize))
    return {from(mode, {mode.arg(2), mode.arg(3), mode.arg(4)}, {})};
  return {};
}

void Run(const Stage& stage, DeviceNeeds& needs) {
  const StageLimits* limits = LimitsOf(stage.model());
  if (limits == nullptr) return;
  for (const WorkgroupSize& size : CandidateSizes(stage)) {
    for (size_t axis = 0; axis < size.axes.size(); ++axis) {
      AddLimit(needs, {.limit = vk::OnAxis(limits->size, axis),
                       .amount = size.axes[axis],
                       .unit = std::string(kAxisUnits[axis]),
                       .vuid = std::string(limits->vuids[axis]),
                       .site = size.site,
                       .inputs = size.InputsOf(axis)});
    }
    AddLimit(needs, {.limit = limits->invocations,
                     .amount = size.invocations(),
                     .unit = "invocations in a workgroup",
                     .vuid = std::string(limits->vuids.back()),
                     .site = size.site,
                     .arithmetic = size.Arithmetic(),
                     .inputs = size.inputs});
  }
}

}  // namespace

std::string WorkgroupSize::Arithmetic() const {
  const std::string factors = absl::StrJoin(axes, " x ", [](std::string* out, Amount axis) {
    absl::StrAppend(out, axis.exact() ? absl::StrCat(axis.value()) : "?");
  });
  return absl::StrCat(factors, " = ", invocations().value());
}

std::optional<WorkgroupSize> FindWorkgroupSize(const Stage& stage) {
  const std::vector<WorkgroupSize> sizes = CandidateSizes(stage);
  if (sizes.empty()) return std::nullopt;
  return std::ranges::max(sizes, {},
                          [](const WorkgroupSize& it) { return it.invocations().value(); });
}

const DevicePass device_passes::kWorkgroupSize = {.run = Run, .measures = true};

}  // namespace spvfit
