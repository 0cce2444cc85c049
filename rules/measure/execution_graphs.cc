// The nodes of execution graphs (VK_AMDX_shader_enqueue). The rules still use the names of its
// first revision: an output payload is now what OpAllocateNodePayloadsAMDX allocates.

#include <map>

#include "rules/measure/pass.h"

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

void Run(const Stage& stage, DeviceNeeds& needs) {
  if (!stage.analysis.declared.enabled.contains(Capability::ShaderEnqueueAMDX)) return;
  const std::vector<Instruction> inputs = stage.Variables(spv::StorageClass::NodePayloadAMDX);
  std::vector<Instruction> allocations;
  stage.ForEach({Op::OpAllocateNodePayloadsAMDX},
                [&](Instruction it) { allocations.push_back(it); });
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
