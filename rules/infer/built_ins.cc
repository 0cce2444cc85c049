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

void Run(const PassContext& context, NeedList& needs) {
  const bool has_point_size_stage = context.HasStage(
      {Model::Geometry, Model::TessellationControl, Model::TessellationEvaluation});
  bool access_matters = has_point_size_stage;
  for (const Decorations::Entry& entry :
       context.module.decorations().All(spv::Decoration::BuiltIn)) {
    const auto built_in = static_cast<BuiltIn>(entry.value);
    access_matters |= built_in == BuiltIn::ClipDistance || built_in == BuiltIn::CullDistance;
    if (built_in != BuiltIn::Layer && built_in != BuiltIn::ViewportIndex) continue;
    if (!context.ReachedFrom(
            {Model::Vertex, Model::TessellationControl, Model::TessellationEvaluation},
            entry.instruction))
      continue;
    if (built_in == BuiltIn::Layer) {
      needs.Require(entry.instruction, "Layer in a vertex or tessellation shader",
                    {ShaderLayer, ShaderViewportIndexLayerEXT});
    } else {
      needs.Require(entry.instruction, "ViewportIndex in a vertex or tessellation shader",
                    {ShaderViewportIndex, ShaderViewportIndexLayerEXT});
    }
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
