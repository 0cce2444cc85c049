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
                  "VUID-RuntimeSpirv-TaskEXT-07302", emit};
  for (size_t axis = 0; axis < kUnits.size(); ++axis) {
    const Id id = emit.arg(axis);
    if (!IsConstant(stage.module.Def(id))) continue;
    const Amount count = AmountOf(stage, id);
    AddLimit(needs, {.limit = vk::OnAxis(maxMeshWorkGroupCount_0, axis),
                     .amount = count,
                     .unit = kUnits[axis],
                     .vuid = kVuids[axis],
                     .site = emit,
                     .inputs = {id}});
    total.amount = total.amount * count;
    total.inputs.push_back(id);
    absl::StrAppend(&total.arithmetic, axis == 0 ? "" : " x ",
                    count.exact() ? absl::StrCat(count.value()) : "?");
  }
  if (total.inputs.size() == kUnits.size()) AddLimit(needs, std::move(total));
}

// The outputs of all vertices, or of all primitives.
struct OutputArray {
  Amount locations;
  Amount count;
  vk::Property granularity;
};

// Vulkan, "Mesh Shader Output", for one view: how many there are is the pipeline's choice.
std::optional<Shortfall> JudgeMemory(const Target& target, vk::Property limit,
                                     const std::array<OutputArray, 2>& arrays, Amount payload,
                                     std::string_view name) {
  constexpr uint64_t kBytesPerLocation = 16;
  // Vulkan, "Required Limits".
  constexpr int64_t kCoarsestGranularity = 32;
  Amount best = payload;
  Amount worst = payload;
  std::vector<std::string> terms;
  for (const OutputArray& array : arrays) {
    const auto [granularity, exact] = target.ValueOf(array.granularity);
    const Amount most = array.count.RoundedUpTo(granularity.value_or(kCoarsestGranularity));
    const Amount least = granularity && exact ? most : array.count;
    best += array.locations * kBytesPerLocation * least;
    worst += array.locations * kBytesPerLocation * most;
    terms.push_back(absl::StrCat(array.locations.value(), " x ", kBytesPerLocation, " bytes x ",
                                 least.value()));
  }
  return ShortfallOf(
      target, limit, best, worst, name,
      absl::StrCat("bytes of mesh output (", terms[0], " vertices + ", terms[1], " primitives",
                   payload == Amount() ? "" : absl::StrCat(" + ", payload.value(), " of payload"),
                   ")"));
}

void AddMemory(const Stage& stage, Instruction vertices, Instruction primitives,
               DeviceNeeds& needs) {
  const std::vector<InterfaceItem> items = InterfaceOf(stage, spv::StorageClass::Output);
  std::array<OutputArray, 2> arrays = {
      {{CountLocations(items, InterfaceItem::kPerVertex), LiteralOf(vertices),
        meshOutputPerVertexGranularity},
       {CountLocations(items, InterfaceItem::kPerPrimitive), LiteralOf(primitives),
        meshOutputPerPrimitiveGranularity}}};
  std::vector<Term> shares;
  std::vector<Id> inputs;
  for (const InterfaceItem& item : items) {
    OutputArray& array = arrays[item.rate == InterfaceItem::kPerPrimitive ? 1 : 0];
    const Amount locations = stage.layouts[item.type].locations;
    if (item.built_in) array.locations += locations;
    shares.push_back({item.variable, locations * array.count});
    inputs.push_back(item.type.result_id());
  }
  const auto add = [&](vk::Property limit, Amount payload, std::string_view vuid) {
    if (shares.empty()) return;
    needs.joint.push_back({[=, name = std::string(stage.entry_point.name)](const Target& target) {
                             return JudgeMemory(target, limit, arrays, payload, name);
                           },
                           vuid, LargestOf(shares), inputs});
  };
  add(maxMeshOutputMemorySize, {}, "VUID-RuntimeSpirv-maxMeshOutputMemorySize-08756");

  const MemoryUse payload = MeasureMemory(stage, spv::StorageClass::TaskPayloadWorkgroupEXT);
  for (const Term& term : payload.terms) {
    shares.push_back({term.variable});
    inputs.push_back(DataTypeOf(stage.module, term.variable).result_id());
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
  AddLimit(
      needs,
      {nv ? maxMeshOutputVerticesNV : maxMeshOutputVertices, LiteralOf(vertices), "output vertices",
       nv ? "VUID-RuntimeSpirv-MeshNV-07113" : "VUID-RuntimeSpirv-MeshEXT-07115", vertices});
  AddLimit(needs,
           {nv ? maxMeshOutputPrimitivesNV : maxMeshOutputPrimitives, LiteralOf(primitives),
            "output primitives",
            nv ? "VUID-RuntimeSpirv-MeshNV-07114" : "VUID-RuntimeSpirv-MeshEXT-07116", primitives});
  if (!nv) AddMemory(stage, vertices, primitives, needs);
}

}  // namespace

const DevicePass device_passes::kMeshOutput = {.run = Run, .measures = true};

}  // namespace spvfit
