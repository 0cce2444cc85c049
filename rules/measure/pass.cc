#include "rules/measure/pass.h"

#include <algorithm>
#include <utility>

#include "rules/measure/entry_points.h"

namespace spvfit {
namespace {

std::string_view StageBitName(spv::ExecutionModel model) {
  using enum spv::ExecutionModel;
  // clang-format off
  switch (model) {
    case Vertex:                 return "VK_SHADER_STAGE_VERTEX_BIT";
    case TessellationControl:    return "VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT";
    case TessellationEvaluation: return "VK_SHADER_STAGE_TESSELLATION_EVALUATION_BIT";
    case Geometry:               return "VK_SHADER_STAGE_GEOMETRY_BIT";
    case Fragment:               return "VK_SHADER_STAGE_FRAGMENT_BIT";
    case TaskNV: case TaskEXT:   return "VK_SHADER_STAGE_TASK_BIT_EXT";
    case MeshNV: case MeshEXT:   return "VK_SHADER_STAGE_MESH_BIT_EXT";
    case RayGenerationKHR:       return "VK_SHADER_STAGE_RAYGEN_BIT_KHR";
    case IntersectionKHR:        return "VK_SHADER_STAGE_INTERSECTION_BIT_KHR";
    case AnyHitKHR:              return "VK_SHADER_STAGE_ANY_HIT_BIT_KHR";
    case ClosestHitKHR:          return "VK_SHADER_STAGE_CLOSEST_HIT_BIT_KHR";
    case MissKHR:                return "VK_SHADER_STAGE_MISS_BIT_KHR";
    case CallableKHR:            return "VK_SHADER_STAGE_CALLABLE_BIT_KHR";
    default:                     return "VK_SHADER_STAGE_COMPUTE_BIT";
  }
  // clang-format on
}

}  // namespace

Stage::Stage(const Specialized& specialized, const EntryPoint& entry_point_in,
             const DeviceOptions& options_in, StageCache& cache_in)
    : analysis(specialized.analysis),
      module(analysis.module),
      constants(specialized.constants),
      layouts(specialized.layouts),
      entry_point(entry_point_in),
      options(options_in),
      cache(cache_in),
      reach(analysis.ReachOf(entry_point)) {
  for (const NodeIndex node : reach.nodes()) {
    if (const Instruction head = module.NodeHead(node); IsVariable(head))
      variables_.push_back(head);
  }
  std::ranges::sort(variables_);
}

bool Stage::Is(std::initializer_list<spv::ExecutionModel> models) const {
  return std::ranges::find(models, model()) != models.end();
}

Instruction Stage::DeclarationOf(Capability capability) const {
  for (const Instruction it : module.All(Op::OpCapability)) {
    if (it.arg<Capability>(0) == capability) return it;
  }
  return {};
}

std::vector<Site> Stage::SitesOf(std::span<const Instruction> instructions) const {
  std::vector<Site> sites;
  sites.reserve(instructions.size());
  for (const Instruction it : instructions) sites.push_back(SiteOf(it));
  return sites;
}

std::vector<Instruction> Stage::Variables(spv::StorageClass storage) const {
  std::vector<Instruction> found;
  std::ranges::copy_if(variables_, std::back_inserter(found),
                       [&](Instruction it) { return VariableClass(it) == storage; });
  return found;
}

std::span<const BuiltInAccess> Stage::built_in_accesses() const {
  if (!cache.built_in_accesses) cache.built_in_accesses = FindBuiltInAccesses(module);
  return *cache.built_in_accesses;
}

bool Stage::AnswersFor(Instruction it) const {
  if (Reaches(it)) return true;
  if (!IsFirst()) return false;
  if (!cache.reached_by_any)
    cache.reached_by_any.emplace(module, analysis.modes, module.entry_points());
  return !cache.reached_by_any->contains(OwnerOf(module, it));
}

vk::Condition Stage::SupportedIn(vk::Property stages) const {
  return vk::Condition::Bits(stages,
                             vk::ValueNamed(vk::PropertyType::kStages, StageBitName(model())));
}

std::vector<DeviceNeeds> MeasureEntryPoints(const Specialized& specialized,
                                            const DeviceOptions& options) {
  std::vector<DeviceNeeds> all;
  all.reserve(specialized.analysis.entry_points.size());
  MeasureEachEntryPoint(specialized, options,
                        [&](DeviceNeeds& needs) { all.push_back(std::move(needs)); });
  return all;
}

}  // namespace spvfit
