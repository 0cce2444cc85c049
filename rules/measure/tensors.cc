// Tensors in shaders and in data graphs (VK_ARM_tensors, VK_ARM_data_graph).

#include "rules/measure/tensors.h"

#include <set>

#include "analyzer/module/operands.h"
#include "rules/measure/measure.h"

namespace spvfit {
namespace {

using vk::Property;

bool HasRank(Instruction tensor) { return tensor.args().size() > 1; }
bool HasShape(Instruction tensor) { return tensor.args().size() > 2; }
bool IsShapeless(Instruction type) { return type.is(Op::OpTypeTensorARM) && !HasShape(type); }

void AddAccess(const Stage& stage, Instruction it, DeviceNeeds& needs) {
  const Instruction type =
      it.is(Op::OpTensorReadARM) ? stage.module.ResultType(it) : stage.module.TypeOf(it.arg(2));
  const Layout layout = stage.layouts[type];
  // A tensor's Booleans take one byte each (VK_FORMAT_R8_BOOL_ARM).
  const bool boolean = WithoutArrays(stage.module, type).is(Op::OpTypeBool);
  needs.limits.push_back({.limit = Property::maxTensorShaderAccessArrayLength,
                          .amount = layout.elements,
                          .unit = "elements in one tensor access",
                          .vuid = "VUID-RuntimeSpirv-maxTensorShaderAccessArrayLength-09903",
                          .site = stage.SiteOf(it),
                          .inputs = {type.result_id()}});
  needs.limits.push_back({.limit = Property::maxTensorShaderAccessSize,
                          .amount = boolean ? layout.elements : layout.packed,
                          .unit = "bytes in one tensor access",
                          .vuid = "VUID-RuntimeSpirv-maxTensorShaderAccessSize-09904",
                          .site = stage.SiteOf(it),
                          .inputs = {type.result_id()}});
}

void Run(const Stage& stage, DeviceNeeds& needs) {
  if (!stage.module.Has(Op::OpTypeTensorARM)) return;
  Instruction first;
  stage.ForEach({Op::OpTypeTensorARM}, [&](Instruction type) {
    if (!first) first = type;
    if (HasShape(type))
      needs.faults.push_back({"a shader's tensor type must not have a shape",
                              "VUID-RuntimeSpirv-OpTypeTensorARM-09902", stage.SiteOf(type)});
    if (!HasRank(type))
      needs.faults.push_back({"a shader's tensor type must have a rank",
                              "VUID-RuntimeSpirv-OpTypeTensorARM-09907", stage.SiteOf(type)});
    else
      AddLimit(needs, {.limit = Property::maxTensorDimensionCount,
                       .amount = AmountOf(stage, type.arg(1)),
                       .unit = "dimensions in a tensor",
                       .vuid = "VUID-VkTensorDescriptionARM-dimensionCount-09733",
                       .site = stage.SiteOf(type),
                       .inputs = {type.arg(1)}});
  });
  if (!first) return;
  needs.features.push_back({.any_of = {stage.SupportedIn(Property::shaderTensorSupportedStages)},
                            .what = "a tensor in this stage",
                            .vuid = "VUID-RuntimeSpirv-shaderTensorSupportedStages-09901",
                            .site = stage.SiteOf(first),
                            .only_if = vk::Feature::shaderTensorAccess});
  stage.ForEach({Op::OpTensorReadARM, Op::OpTensorWriteARM},
                [&](Instruction it) { AddAccess(stage, it, needs); });
}

}  // namespace

std::vector<Fault> FindDataGraphFaults(const Module& module) {
  std::vector<Fault> faults;
  std::set<Instruction> graphs;
  for (const Instruction entry : module.All(Op::OpGraphEntryPointARM))
    graphs.insert(module.Def(entry.arg(0)));
  std::set<Instruction> constants;
  for (const Instruction graph : graphs) {
    if (!graph.is(Op::OpGraphARM)) continue;
    const auto lacks_shape = [&](Id type) {
      return IsShapeless(WithoutArrays(module, module.Def(type)));
    };
    if (std::ranges::any_of(module.ResultType(graph).args(1), lacks_shape))
      faults.push_back({"each of a data graph's inputs and outputs must have a shape",
                        "VUID-RuntimeSpirv-pNext-09919", module.SiteOf(graph)});
    for (Instruction it = module.Next(graph);
         it && !it.is(Op::OpGraphEndARM) && !it.is(Op::OpGraphARM); it = module.Next(it)) {
      ForEachUsedId(module, it, [&](Id id) {
        if (module.Def(id).is(Op::OpGraphConstantARM) && IsShapeless(module.TypeOf(id)))
          constants.insert(module.Def(id));
      });
    }
  }
  for (const Instruction constant : constants)
    faults.push_back({"a data graph's constant tensor must have a shape",
                      "VUID-RuntimeSpirv-pNext-09920", module.SiteOf(constant)});
  return faults;
}

const DevicePass device_passes::kTensors = {.run = Run, .measures = true};

}  // namespace spvfit
