// Built-ins whose needs depend on access or on the stage (SPIR-V 3.2.20 and 3.2.30;
// SPV_EXT_shader_viewport_index_layer).

#include <algorithm>
#include <array>

#include "analyzer/query/built_in_access.h"
#include "rules/infer/pass.h"

namespace spvfit {
namespace {

using enum Capability;
using spv::BuiltIn;
using Model = spv::ExecutionModel;

void AddAccess(const PassContext& context, const BuiltInAccess& access, bool has_point_size_stage,
               NeedList& needs) {
  if (access.built_in == BuiltIn::ClipDistance) {
    needs.Require(access.site, "accessing BuiltIn ClipDistance", {ClipDistance},
                  Basis::kOftenOmitted);
  } else if (access.built_in == BuiltIn::CullDistance) {
    needs.Require(access.site, "accessing BuiltIn CullDistance", {CullDistance},
                  Basis::kOftenOmitted);
  } else if (access.built_in == BuiltIn::PointSize && has_point_size_stage) {
    if (context.ReachedFrom({Model::Geometry}, access.site)) {
      needs.Require(access.site, "accessing PointSize in a geometry shader", {GeometryPointSize});
    }
    if (context.ReachedFrom({Model::TessellationControl, Model::TessellationEvaluation},
                            access.site)) {
      needs.Require(access.site, "accessing PointSize in a tessellation shader",
                    {TessellationPointSize});
    }
  }
}

void AddLayerOrViewport(const PassContext& context, Instruction site, bool is_layer,
                        NeedList& needs) {
  if (context.ReachedFrom(
          {Model::Vertex, Model::TessellationControl, Model::TessellationEvaluation}, site)) {
    needs.Require(site,
                  is_layer ? "Layer in a vertex or tessellation shader"
                           : "ViewportIndex in a vertex or tessellation shader",
                  {is_layer ? ShaderLayer : ShaderViewportIndex, ShaderViewportIndexLayerEXT});
  } else if (context.declared.version < k1_5) {
    // The other stages had both long before ShaderLayer and ShaderViewportIndex.
    needs.Require(site, is_layer ? "Layer before 1.5" : "ViewportIndex before 1.5",
                  {is_layer ? Geometry : MultiViewport, ShaderViewportIndexLayerEXT, MeshShadingNV,
                   MeshShadingEXT});
  }
}

// The grammar lets mesh shading stand in for these built-ins' own capabilities. It does not outside
// the mesh stages, and within them SPV_NV_mesh_shader and SPV_EXT_mesh_shader list both.
void AddSharedWithMesh(const PassContext& context, Instruction site, BuiltIn built_in,
                       NeedList& needs) {
  if (!context.declared.enabled.contains(MeshShadingNV) &&
      !context.declared.enabled.contains(MeshShadingEXT))
    return;
  const auto add = [&](Capability own) {
    const bool outside = context.ReachedFrom(
        {Model::Vertex, Model::TessellationControl, Model::TessellationEvaluation, Model::Geometry},
        site);
    needs.Require(site, "a built-in that mesh shaders share", {own},
                  outside ? Basis::kOftenOmitted : Basis::kPossible);
  };
  if (built_in == BuiltIn::DrawIndex) add(DrawParameters);
  if (built_in == BuiltIn::ViewportMaskNV) add(ShaderViewportMaskNV);
  if (built_in == BuiltIn::PositionPerViewNV || built_in == BuiltIn::ViewportMaskPerViewNV)
    add(PerViewAttributesNV);
  if (built_in == BuiltIn::Layer || built_in == BuiltIn::ViewportIndex)
    needs.Protect(site, "a mesh shader's layer or viewport", {ShaderViewportIndexLayerEXT});
}

void Run(const PassContext& context, NeedList& needs) {
  const bool has_point_size_stage = context.HasStage(
      {Model::Geometry, Model::TessellationControl, Model::TessellationEvaluation});
  bool access_matters = has_point_size_stage;
  for (const Decorations::Entry& entry :
       context.module.decorations().All(spv::Decoration::BuiltIn)) {
    const auto built_in = static_cast<BuiltIn>(entry.value);
    access_matters |= built_in == BuiltIn::ClipDistance || built_in == BuiltIn::CullDistance;
    if (built_in == BuiltIn::Layer || built_in == BuiltIn::ViewportIndex)
      AddLayerOrViewport(context, entry.instruction, built_in == BuiltIn::Layer, needs);
    AddSharedWithMesh(context, entry.instruction, built_in, needs);
  }
  if (!access_matters) return;
  for (const BuiltInAccess& access : FindBuiltInAccesses(context.module))
    AddAccess(context, access, has_point_size_stage, needs);
}

constexpr std::array kDecided = {
    ClipDistance, CullDistance,        GeometryPointSize,          TessellationPointSize,
    ShaderLayer,  ShaderViewportIndex, ShaderViewportIndexLayerEXT};

}  // namespace

const Pass passes::kBuiltIns = {"built ins", Run, kDecided};

}  // namespace spvfit
