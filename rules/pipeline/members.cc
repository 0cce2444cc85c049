#include "rules/pipeline/members.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "rules/measure/pipeline_kinds.h"

namespace spvfit {

bool Member::Is(std::initializer_list<spv::ExecutionModel> models) const {
  return std::ranges::find(models, model) != models.end();
}

bool Member::traces_rays() const { return IsRayTracing(model); }

std::string_view Member::name() const {
  using enum spv::ExecutionModel;
  // clang-format off
  switch (model) {
    case Vertex:                 return "vertex";
    case TessellationControl:    return "tessellation control";
    case TessellationEvaluation: return "tessellation evaluation";
    case Geometry:               return "geometry";
    case Fragment:               return "fragment";
    case TaskNV: case TaskEXT:   return "task";
    case MeshNV: case MeshEXT:   return "mesh";
    case RayGenerationKHR:       return "ray generation";
    case IntersectionKHR:        return "intersection";
    case AnyHitKHR:              return "any-hit";
    case ClosestHitKHR:          return "closest-hit";
    case MissKHR:                return "miss";
    case CallableKHR:            return "callable";
    case GLCompute:              return "compute";
    case Kernel:                 return "kernel";
    default:                     return "unknown";
  }
  // clang-format on
}

const StageMode* Member::Mode(std::initializer_list<spv::ExecutionMode> modes) const {
  const auto found = std::ranges::find_first_of(needs.modes, modes, {}, &StageMode::mode);
  return found != needs.modes.end() ? &*found : nullptr;
}

Site Member::At(Site site) const {
  site.member = position;
  return site;
}

Side Member::SideAt(Site site, std::string_view what) const {
  return {At(site), absl::StrCat(name(), " ", what)};
}

const Member* FindStage(Members members, std::initializer_list<spv::ExecutionModel> models) {
  const auto found = std::ranges::find_first_of(members, models, {}, &Member::model);
  return found != members.end() ? &*found : nullptr;
}

std::string GraphicsVuid(std::string_view rule) {
  return absl::StrCat("VUID-VkGraphicsPipelineCreateInfo-", rule);
}

}  // namespace spvfit
