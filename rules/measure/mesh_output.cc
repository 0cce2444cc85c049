// What task and mesh shaders emit: workgroups, vertices, primitives and the memory for those.

#include "absl/strings/str_cat.h"
#include "rules/measure/measure.h"
#include "rules/measure/shared_memory.h"
#include "rules/measure/stage_interface.h"

namespace spvfit {
namespace {

using Model = spv::ExecutionModel;
using enum vk::Property;

// Counts that are not constants are known only when the shader runs.
void AddEmittedWorkgroups(const Stage& stage, Instruction emit, DeviceNeeds& needs) {
  static constexpr std::array<std::string_view, 3> kUnits = {
      "mesh workgroups along x", "mesh workgroups along y", "mesh workgroups along z"};
  static constexpr std::array<std::string_view, 3> kVuids = {"VUID-RuntimeSpirv-TaskEXT-07299",
                                                             "VUID-RuntimeSpirv-TaskEXT-07300",
                                                             "VUID-RuntimeSpirv-TaskEXT-07301"};
  LimitNeed total{maxMeshWorkGroupTotalCount, 1, "mesh workgroups",
                  "VUID-RuntimeSpirv-TaskEXT-07302", stage.SiteOf(emit)};
  for (size_t axis = 0; axis < kUnits.size(); ++axis) {
    const Id id = emit.arg(axis);
    if (!IsConstant(stage.module.Def(id))) continue;
    const Amount count = AmountOf(stage, id);
    AddLimit(needs, {.limit = vk::OnAxis(maxMeshWorkGroupCount_0, axis),
                     .amount = count,
                     .unit = std::string(kUnits[axis]),
                     .vuid = std::string(kVuids[axis]),
                     .site = stage.SiteOf(emit),
                     .inputs = {id}});
    total.amount = total.amount * count;
    total.inputs.push_back(id);
    absl::StrAppend(&total.arithmetic, axis == 0 ? "" : " x ",
                    count.exact() ? absl::StrCat(count.value()) : "?");
  }
  if (total.inputs.size() == kUnits.size()) AddLimit(needs, std::move(total));
}

void AddMemory(const Stage& stage, Instruction vertices, Instruction primitives,
               DeviceNeeds& needs) {
  const std::vector<InterfaceItem> items = InterfaceOf(stage, spv::StorageClass::Output);
  MeshMemoryNeed memory = {
      .vertices = {CountLocations(items, InterfaceItem::kPerVertex), LiteralOf(vertices)},
      .primitives = {CountLocations(items, InterfaceItem::kPerPrimitive), LiteralOf(primitives)}};
  std::vector<Term> shares;
  std::vector<Id> inputs;
  for (const InterfaceItem& item : items) {
    MeshMemoryNeed::Outputs& array =
        item.rate == InterfaceItem::kPerPrimitive ? memory.primitives : memory.vertices;
    const Amount locations = stage.layouts[item.type].locations;
    if (item.built_in) array.locations += locations;
    shares.push_back({stage.SiteOf(item.variable), locations * array.count});
    inputs.push_back(item.type.result_id());
  }
  const auto add = [&](vk::Property limit, Amount payload, std::string_view vuid) {
    if (shares.empty()) return;
    memory.limit = limit;
    memory.payload = payload;
    needs.joint.push_back({memory, std::string(vuid), LargestOf(shares), inputs});
  };
  add(maxMeshOutputMemorySize, {}, "VUID-RuntimeSpirv-maxMeshOutputMemorySize-08756");

  const MemoryUse payload = MeasureMemory(stage, spv::StorageClass::TaskPayloadWorkgroupEXT);
  for (const Term& term : payload.terms) {
    shares.push_back({term.variable});
    inputs.push_back(DataTypeOf(stage.module, stage.module.At(term.variable)).result_id());
  }
  add(maxMeshPayloadAndOutputMemorySize, payload.packed,
      "VUID-RuntimeSpirv-maxMeshPayloadAndOutputMemorySize-08757");
}

void Run(const Stage& stage, DeviceNeeds& needs) {
  if (stage.Is({Model::TaskEXT}))
    stage.ForEach({Op::OpEmitMeshTasksEXT},
                  [&](Instruction it) { AddEmittedWorkgroups(stage, it, needs); });
  if (!stage.Is({Model::MeshEXT, Model::MeshNV})) return;
  const bool nv = stage.Is({Model::MeshNV});
  const Instruction vertices = stage.Mode(spv::ExecutionMode::OutputVertices);
  const Instruction primitives = stage.Mode(spv::ExecutionMode::OutputPrimitivesEXT);
  AddLimit(needs, {nv ? maxMeshOutputVerticesNV : maxMeshOutputVertices, LiteralOf(vertices),
                   "output vertices",
                   nv ? "VUID-RuntimeSpirv-MeshNV-07113" : "VUID-RuntimeSpirv-MeshEXT-07115",
                   stage.SiteOf(vertices)});
  AddLimit(needs, {nv ? maxMeshOutputPrimitivesNV : maxMeshOutputPrimitives, LiteralOf(primitives),
                   "output primitives",
                   nv ? "VUID-RuntimeSpirv-MeshNV-07114" : "VUID-RuntimeSpirv-MeshEXT-07116",
                   stage.SiteOf(primitives)});
  if (!nv) AddMemory(stage, vertices, primitives, needs);
}

}  // namespace

const DevicePass device_passes::kMeshOutput = {.run = Run, .measures = true};

}  // namespace spvfit
