// The nodes of execution graphs (VK_AMDX_shader_enqueue). The rules still use the names of its
// first revision: an output payload is now what OpAllocateNodePayloadsAMDX allocates.

#include <map>

#include "rules/measure/measure.h"

namespace spvfit {
namespace {

using Model = spv::ExecutionModel;
using vk::Property;

bool CanBeNode(Model model) { return model == Model::GLCompute || model == Model::MeshEXT; }

struct Payloads {
  Amount count;
  Amount bytes;
};

// The most that an OpTypeNodePayloadArrayAMDX holds.
Payloads Measure(const Stage& stage, Instruction array) {
  const auto most =
      stage.module.decorations().Find(array.result_id(), spv::Decoration::NodeMaxPayloadsAMDX);
  const Amount count = most ? Amount::Count(stage.constants.Value(*most)) : 1;
  const Instruction payload =
      array.is(Op::OpTypeNodePayloadArrayAMDX) ? PartAt(stage.module, array, 0) : array;
  return {count, stage.layouts[payload].decorated * count};
}

void AddLimits(const Stage& stage, std::span<const Instruction> inputs,
               std::span<const Instruction> allocations, DeviceNeeds& needs) {
  const Module& module = stage.module;
  std::vector<Id> sources;
  const auto measure = [&](Instruction array) {
    sources.push_back(array.result_id());
    if (const auto most =
            module.decorations().Find(array.result_id(), spv::Decoration::NodeMaxPayloadsAMDX))
      sources.push_back(*most);
    return Measure(stage, array);
  };
  // Of the outputs that share their limits, only the largest counts.
  std::map<Id, Payloads> outputs;
  for (const Instruction allocation : allocations) {
    const Instruction array = PointeeOf(module, module.ResultType(allocation));
    const Id owner = module.decorations()
                         .Find(array.result_id(), spv::Decoration::NodeSharesPayloadLimitsWithAMDX)
                         .value_or(array.result_id());
    for (const Payloads own : {measure(array), measure(module.Def(owner))})
      outputs[owner] = {Max(outputs[owner].count, own.count), Max(outputs[owner].bytes, own.bytes)};
  }
  Payloads total;
  for (const auto& [owner, output] : outputs)
    total = {total.count + output.count, total.bytes + output.bytes};
  for (const Instruction input : inputs) total.bytes += measure(DataTypeOf(module, input)).bytes;

  std::string_view size_vuid = "VUID-RuntimeSpirv-maxExecutionGraphShaderPayloadSize-09195";
  if (inputs.size() + outputs.size() == 1)
    size_vuid = outputs.empty() ? "VUID-RuntimeSpirv-maxExecutionGraphShaderPayloadSize-09193"
                                : "VUID-RuntimeSpirv-maxExecutionGraphShaderPayloadSize-09194";
  needs.limits.push_back(
      {.limit = Property::maxExecutionGraphShaderPayloadSize,
       .amount = total.bytes,
       .unit = "bytes of node payloads",
       .vuid = std::string(size_vuid),
       .site = stage.SiteOf(inputs.empty() ? allocations.front() : inputs.front()),
       .inputs = sources});
  if (allocations.empty()) return;
  needs.limits.push_back({.limit = Property::maxExecutionGraphShaderPayloadCount,
                          .amount = total.count,
                          .unit = "output payloads",
                          .vuid = "VUID-RuntimeSpirv-maxExecutionGraphShaderPayloadCount-09196",
                          .site = stage.SiteOf(allocations.back()),
                          .inputs = sources});
  needs.limits.push_back({.limit = Property::maxExecutionGraphShaderOutputNodes,
                          .amount = allocations.size(),
                          .unit = "allocations of output payloads",
                          .vuid = "VUID-RuntimeSpirv-maxExecutionGraphShaderOutputNodes-09197",
                          .site = stage.SiteOf(allocations.back())});
}

// Vulkan, VkPhysicalDeviceShaderEnqueuePropertiesAMDX.
void AddStaticDispatch(const Stage& stage, Instruction mode, DeviceNeeds& needs) {
  const std::vector<Id> axes(mode.args(2).begin(), mode.args(2).end());
  Amount total = 1;
  for (size_t axis = 0; axis < axes.size(); ++axis) {
    total = total * AmountOf(stage, axes[axis]);
    AddLimit(needs, {.limit = vk::OnAxis(Property::maxExecutionGraphWorkgroupCount_0, axis),
                     .amount = AmountOf(stage, axes[axis]),
                     .unit = "workgroups along one axis",
                     .site = stage.SiteOf(mode),
                     .inputs = {axes[axis]}});
  }
  AddLimit(needs, {.limit = Property::maxExecutionGraphWorkgroups,
                   .amount = total,
                   .unit = "workgroups",
                   .site = stage.SiteOf(mode),
                   .inputs = axes});
}

void Run(const Stage& stage, DeviceNeeds& needs) {
  if (!stage.analysis.declared.enabled.contains(Capability::ShaderEnqueueAMDX)) return;
  const std::vector<Instruction> inputs = stage.Variables(spv::StorageClass::NodePayloadAMDX);
  std::vector<Instruction> allocations;
  stage.ForEach({Op::OpAllocateNodePayloadsAMDX},
                [&](Instruction it) { allocations.push_back(it); });
  if (stage.Is({Model::MeshEXT})) {
    needs.features.push_back({.any_of = {vk::Feature::shaderMeshEnqueue},
                              .what = "a mesh shader in an execution graph",
                              .vuid = "VUID-VkGraphicsPipelineCreateInfo-shaderMeshEnqueue-10187",
                              .site = stage.SiteOf(stage.entry_point.instruction),
                              .only_if = vk::Feature::shaderEnqueue});
  }
  if (const Instruction mode = stage.Mode(spv::ExecutionMode::StaticNumWorkgroupsAMDX))
    AddStaticDispatch(stage, mode, needs);
  if (CanBeNode(stage.model())) {
    if (!inputs.empty() || !allocations.empty()) AddLimits(stage, inputs, allocations, needs);
  } else if (!inputs.empty()) {
    needs.faults.push_back({"only compute and mesh shaders can have a node payload",
                            "VUID-RuntimeSpirv-NodePayloadAMDX-09192",
                            stage.SiteOf(inputs.front())});
  } else if (!allocations.empty() ||
             std::ranges::none_of(stage.module.entry_points(), CanBeNode, &EntryPoint::model)) {
    // A graph's module may also hold the fragment shader of a mesh node.
    needs.faults.push_back(
        {"only compute and mesh shaders can use ShaderEnqueueAMDX",
         "VUID-RuntimeSpirv-ShaderEnqueueAMDX-09191",
         stage.SiteOf(allocations.empty() ? stage.DeclarationOf(Capability::ShaderEnqueueAMDX)
                                          : allocations.front())});
  }
}

}  // namespace

const DevicePass device_passes::kExecutionGraphs = {.run = Run, .measures = true};

}  // namespace spvfit
