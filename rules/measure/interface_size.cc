// The locations, components and built-in arrays of a graphics stage's inputs and outputs.

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "rules/measure/measure.h"
#include "rules/measure/stage_interface.h"

namespace spvfit {
namespace {

using Model = spv::ExecutionModel;
using Items = std::span<const InterfaceItem>;
using enum vk::Property;

constexpr std::string_view kLocationVuid = "VUID-RuntimeSpirv-Location-06272";

struct StageLimits {
  Model model;
  std::optional<vk::Property> inputs;
  vk::Property outputs;
};

// Vulkan, "Shader Input and Output Locations".
constexpr auto kStages = std::to_array<StageLimits>({
    {Model::Vertex, maxVertexInputAttributes, maxVertexOutputComponents},
    {Model::TessellationControl, maxTessellationControlPerVertexInputComponents,
     maxTessellationControlPerVertexOutputComponents},
    {Model::TessellationEvaluation, maxTessellationEvaluationInputComponents,
     maxTessellationEvaluationOutputComponents},
    {Model::Geometry, maxGeometryInputComponents, maxGeometryOutputComponents},
    {Model::Fragment, maxFragmentInputComponents, maxFragmentOutputAttachments},
    {Model::MeshEXT, std::nullopt, maxMeshOutputComponents},
    {Model::MeshNV, std::nullopt, maxFragmentInputComponents},
});

// The item that reaches furthest of those that are, or are not, per patch.
struct Furthest {
  Furthest(Items items, bool per_patch) {
    for (const InterfaceItem& item : items) {
      if (item.built_in || (item.rate == InterfaceItem::kPerPatch) != per_patch) continue;
      if (item.component_end.value() > component_end.value()) last = item;
      location_end = Max(location_end, item.location_end);
      component_end = Max(component_end, item.component_end);
    }
  }

  LimitNeed NeedFor(const Stage& stage, vk::Property limit, Amount amount,
                    std::string_view unit) const {
    LimitNeed need{limit, amount, std::string(unit), std::string(kLocationVuid),
                   stage.SiteOf(last.site)};
    if (!last.variable) return need;
    need.arithmetic = absl::StrCat("the highest location is ", location_end.Minus(1).value());
    need.inputs = {last.type.result_id()};
    return need;
  }

  InterfaceItem last;
  Amount location_end;
  Amount component_end;
};

// The components of every built-in, as the Validation Layers count them: accessed or not.
Amount DeclaredBuiltIns(const Stage& stage, spv::StorageClass storage) {
  const Decorations& decorations = stage.module.decorations();
  Amount components;
  for (const Instruction variable : stage.Variables(storage)) {
    Instruction type = DataTypeOf(stage.module, variable);
    if (!decorations.Has(variable.result_id(), spv::Decoration::BuiltIn)) {
      type = WithoutArrays(stage.module, type);
      if (decorations.All(spv::Decoration::BuiltIn, type.result_id()).empty()) continue;
    }
    components += stage.layouts[type].components;
  }
  return components;
}

void AddLocations(const Stage& stage, Items items, vk::Property limit, bool is_input,
                  DeviceNeeds& needs) {
  const Furthest furthest(items, false);
  if (limit == maxVertexInputAttributes || limit == maxFragmentOutputAttachments) {
    AddLimit(needs, furthest.NeedFor(stage, limit, furthest.location_end,
                                     is_input ? "input locations" : "output locations"));
    return;
  }

  const std::string_view unit = is_input ? "input components" : "output components";
  LimitNeed need = furthest.NeedFor(stage, limit, furthest.component_end, unit);
  // Tessellation's limits are for each vertex, which InvocationId and its like are no part of.
  const bool only_arrayed =
      is_input && stage.Is({Model::TessellationControl, Model::TessellationEvaluation});
  Amount built_ins;
  for (const InterfaceItem& item : items) {
    if (!item.built_in || item.rate == InterfaceItem::kPerPatch || (only_arrayed && !item.arrayed))
      continue;
    built_ins += stage.layouts[item.type].components;
    if (!need.site) need.site = stage.SiteOf(item.site);
  }
  need.amount += built_ins;
  if (furthest.last.variable && built_ins != Amount()) {
    absl::StrAppend(&need.arithmetic, ": ", furthest.component_end.value(), " components, and ",
                    built_ins.value(), " more in built-ins");
  }
  if (!is_input && stage.Is({Model::Vertex, Model::Geometry})) {
    const Amount declared = DeclaredBuiltIns(stage, spv::StorageClass::Output);
    if (declared.value() > built_ins.value()) {
      need.worst_case = furthest.component_end + declared;
      need.worst_case_reason =
          "the Validation Layers also count the built-ins that it declares and never uses";
    }
  }
  AddLimit(needs, std::move(need));

  const Furthest patch(items, true);
  AddLimit(needs, patch.NeedFor(stage, limit, patch.component_end, unit));
}

// Without the length where the interface lacks the built-in.
LimitNeed LengthOf(const Stage& stage, Items items, spv::BuiltIn built_in, LimitNeed need) {
  const auto item = std::ranges::find(items, built_in, &InterfaceItem::built_in);
  if (item == items.end()) return need;
  need.amount = stage.layouts[item->type].elements;
  need.site = stage.SiteOf(item->site);
  need.inputs = {item->type.result_id()};
  return need;
}

void AddBuiltInArrays(const Stage& stage, Items items, DeviceNeeds& needs) {
  const LimitNeed clip = LengthOf(stage, items, spv::BuiltIn::ClipDistance,
                                  {maxClipDistances,
                                   {},
                                   "clip distances",
                                   "VUID-VkPipelineShaderStageCreateInfo-maxClipDistances-00708"});
  const LimitNeed cull = LengthOf(stage, items, spv::BuiltIn::CullDistance,
                                  {maxCullDistances,
                                   {},
                                   "cull distances",
                                   "VUID-VkPipelineShaderStageCreateInfo-maxCullDistances-00709"});
  AddLimit(needs, clip);
  AddLimit(needs, cull);
  if (clip.site && cull.site) {
    AddLimit(
        needs,
        {.limit = maxCombinedClipAndCullDistances,
         .amount = clip.amount + cull.amount,
         .unit = "clip and cull distances",
         .vuid = "VUID-VkPipelineShaderStageCreateInfo-maxCombinedClipAndCullDistances-00710",
         .site = cull.amount.value() > clip.amount.value() ? cull.site : clip.site,
         .arithmetic = absl::StrCat(clip.amount.value(), " clip + ", cull.amount.value(), " cull"),
         .inputs = {clip.inputs.front(), cull.inputs.front()}});
  }
  AddLimit(needs, LengthOf(stage, items, spv::BuiltIn::SampleMask,
                           {maxSampleMaskWords,
                            {},
                            "words of sample mask",
                            "VUID-VkPipelineShaderStageCreateInfo-maxSampleMaskWords-00711"}));
}

// No valid usage rule enforces these limits.
void AddTotals(const Stage& stage, Items outputs, DeviceNeeds& needs) {
  const Instruction vertices = stage.Mode(spv::ExecutionMode::OutputVertices);
  LimitNeed total{.limit = stage.Is({Model::Geometry})
                               ? maxGeometryTotalOutputComponents
                               : maxTessellationControlTotalOutputComponents,
                  .unit = "output components in all",
                  .site = stage.SiteOf(vertices ? vertices : stage.entry_point.instruction),
                  .advisory = true};
  Amount per_vertex;
  Amount per_patch;
  for (const InterfaceItem& item : outputs) {
    const bool of_patch = item.rate == InterfaceItem::kPerPatch;
    if (of_patch && item.built_in) continue;
    (of_patch ? per_patch : per_vertex) += stage.layouts[item.type].components;
    total.inputs.push_back(item.type.result_id());
  }
  // A control shader may leave the size of the patch to the evaluation shader.
  const Amount count = vertices ? LiteralOf(vertices) : 1;
  total.amount = (per_vertex * count) + per_patch;
  total.arithmetic = absl::StrCat(per_vertex.value(), " components x ", count.value(), " vertices");
  if (per_patch != Amount())
    absl::StrAppend(&total.arithmetic, " + ", per_patch.value(), " for the patch");
  AddLimit(needs, std::move(total));

  const Furthest patch(outputs, true);
  LimitNeed need = patch.NeedFor(stage, maxTessellationControlPerPatchOutputComponents,
                                 patch.component_end, "per-patch output components");
  need.vuid.clear();
  need.advisory = true;
  AddLimit(needs, std::move(need));
}

void Run(const Stage& stage, DeviceNeeds& needs) {
  const auto* const limits = std::ranges::find(kStages, stage.model(), &StageLimits::model);
  if (limits == kStages.end()) return;
  if (limits->inputs) {
    const std::vector<InterfaceItem> inputs = InterfaceOf(stage, spv::StorageClass::Input);
    AddLocations(stage, inputs, *limits->inputs, true, needs);
    AddBuiltInArrays(stage, inputs, needs);
  }
  const std::vector<InterfaceItem> outputs = InterfaceOf(stage, spv::StorageClass::Output);
  AddLocations(stage, outputs, limits->outputs, false, needs);
  AddBuiltInArrays(stage, outputs, needs);
  if (stage.Is({Model::Geometry, Model::TessellationControl})) AddTotals(stage, outputs, needs);
}

}  // namespace

const DevicePass device_passes::kInterfaceSize = {.run = Run, .measures = true};

}  // namespace spvfit
