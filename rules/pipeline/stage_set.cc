// Which stages may form a pipeline (Vulkan, the valid usage of VkGraphicsPipelineCreateInfo and of
// VkRayTracingPipelineCreateInfoKHR).

#include <algorithm>
#include <optional>

#include "absl/strings/str_cat.h"
#include "rules/pipeline/families.h"

namespace spvfit {
namespace {

using enum spv::ExecutionModel;
using MaybeFault = std::optional<GroupFault>;

GroupFault StagesFault(std::string message, std::string vuid, std::vector<Side> sides) {
  return {GroupFault::kStages, std::move(message), std::move(vuid), std::move(sides)};
}

GroupFault CannotJoin(const Member& one, const Member& other, std::string vuid) {
  return StagesFault(absl::StrCat("the ", one.name(), " stage cannot be in one pipeline with the ",
                                  other.name(), " stage"),
                     std::move(vuid), {one.Whole(), other.Whole()});
}

GroupFault Lacks(const Member& member, std::string_view missing, std::string vuid) {
  return StagesFault(absl::StrCat("the pipeline has no ", missing, " stage to go with its ",
                                  member.name(), " stage"),
                     std::move(vuid), {member.Whole()});
}

// A compute stage is a pipeline by itself.
MaybeFault FindStranger(Members members) {
  if (const Member* kernel = FindStage(members, {Kernel})) {
    GroupFault fault =
        StagesFault("an OpenCL kernel is no stage of a pipeline", "", {kernel->Whole()});
    fault.help = "list kernels and their libraries under `links`";
    return fault;
  }
  const Member& first = members.front();
  for (const Member& it : members.subspan(1)) {
    if (first.traces_rays() != it.traces_rays())
      return CannotJoin(it, first, "VUID-VkRayTracingPipelineCreateInfoKHR-stage-06899");
    if (first.Is({GLCompute}) && it.Is({GLCompute}))
      return StagesFault("a compute pipeline has only one stage", "", {it.Whole(), first.Whole()});
    if (first.Is({GLCompute}) || it.Is({GLCompute}))
      return CannotJoin(it, first, GraphicsVuid("pStages-06896"));
  }
  return std::nullopt;
}

MaybeFault FindRepeat(Members members) {
  for (const Member& it : members) {
    // The NV and the EXT model of a stage have one name.
    const Member& first = *std::ranges::find(members, it.name(), &Member::name);
    if (&first == &it) continue;
    return StagesFault(absl::StrCat("the pipeline has two ", it.name(), " stages"),
                       GraphicsVuid("stage-06897"), {it.Whole(), first.Whole()});
  }
  return std::nullopt;
}

MaybeFault FindGraphicsFault(Members members) {
  if (MaybeFault repeat = FindRepeat(members)) return repeat;
  const Member* task = FindStage(members, {TaskEXT, TaskNV});
  const Member* mesh = FindStage(members, {MeshEXT, MeshNV});
  const Member* primitive =
      FindStage(members, {Vertex, TessellationControl, TessellationEvaluation, Geometry});
  if (primitive != nullptr && (mesh != nullptr || task != nullptr))
    return CannotJoin(mesh != nullptr ? *mesh : *task, *primitive, GraphicsVuid("pStages-02095"));
  if (mesh == nullptr && FindStage(members, {Vertex}) == nullptr)
    return Lacks(members.front(), "vertex or mesh", GraphicsVuid("stage-02096"));
  if (task != nullptr && task->Is({TaskNV}) != mesh->Is({MeshNV})) {
    return StagesFault(mesh->Is({MeshNV})
                           ? "mesh is of VK_NV_mesh_shader; task is of VK_EXT_mesh_shader"
                           : "mesh is of VK_EXT_mesh_shader; task is of VK_NV_mesh_shader",
                       GraphicsVuid("TaskNV-07063"), {mesh->Whole(), task->Whole()});
  }
  const Member* control = FindStage(members, {TessellationControl});
  const Member* evaluation = FindStage(members, {TessellationEvaluation});
  if (control != nullptr && evaluation == nullptr)
    return Lacks(*control, "tessellation evaluation", GraphicsVuid("pStages-00729"));
  if (evaluation != nullptr && control == nullptr)
    return Lacks(*evaluation, "tessellation control", GraphicsVuid("pStages-00730"));
  return std::nullopt;
}

MaybeFault FindSetFault(Members members) {
  if (MaybeFault stranger = FindStranger(members)) return stranger;
  const Member& first = members.front();
  if (first.Is({GLCompute})) return std::nullopt;
  if (!first.traces_rays()) return FindGraphicsFault(members);
  if (FindStage(members, {RayGenerationKHR}) != nullptr) return std::nullopt;
  return Lacks(first, "ray generation", "VUID-VkRayTracingPipelineCreateInfoKHR-stage-03425");
}

void CheckDrawIndex(Members members, GroupFaults& faults) {
  const Member* task = FindStage(members, {TaskEXT, TaskNV});
  if (task == nullptr) return;
  const Member& mesh = *FindStage(members, {MeshEXT, MeshNV});
  const StageBuiltIn* index = mesh.needs.inputs.Find(spv::BuiltIn::DrawIndex);
  if (index == nullptr) return;
  faults.push_back(StagesFault("mesh declares DrawIndex; behind a task stage, only task may",
                               GraphicsVuid("pStages-09631"),
                               {mesh.SideAt(index->site, "input"), task->Whole()}));
  faults.back().help = "pass the index in the task's payload";
}

void CheckTransformFeedback(Members members, GroupFaults& faults) {
  constexpr auto kXfb = spv::ExecutionMode::Xfb;
  const Member* mesh = FindStage(members, {MeshEXT, MeshNV});
  const Member* last = mesh;
  for (const auto model : {Geometry, TessellationEvaluation, Vertex}) {
    if (last == nullptr) last = FindStage(members, {model});
  }
  for (const Member& it : members) {
    const StageMode* mode = it.Mode({kXfb});
    if (mode == nullptr || last == nullptr || (&it == last && mesh == nullptr)) continue;
    std::string_view reason = " is the last stage before rasterization, and only that may";
    std::string_view rule = "pStages-02318";
    if (mesh != nullptr) {
      reason = " rules that out for every stage";
      rule = "None-02322";
    } else if (last->Mode({kXfb}) != nullptr) {
      reason = " has it too, and only one stage may";
      rule = "pStages-02317";
    }
    faults.push_back(
        StagesFault(absl::StrCat(it.name(), " has the Xfb mode; ", last->name(), reason),
                    GraphicsVuid(rule), {it.SideAt(mode->site, "mode"), last->Whole()}));
  }
}

}  // namespace

bool CheckStageSet(Members members, GroupFaults& faults) {
  if (MaybeFault fault = FindSetFault(members)) {
    faults.push_back(*std::move(fault));
    return false;
  }
  CheckDrawIndex(members, faults);
  CheckTransformFeedback(members, faults);
  return true;
}

}  // namespace spvfit
