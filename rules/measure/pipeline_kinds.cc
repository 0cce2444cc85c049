#include "rules/measure/pipeline_kinds.h"

#include <algorithm>
#include <array>

#include "absl/strings/str_cat.h"

namespace spvfit {

bool IsRayTracing(spv::ExecutionModel model) {
  using enum spv::ExecutionModel;
  constexpr std::array kModels = {RayGenerationKHR, IntersectionKHR, AnyHitKHR,
                                  ClosestHitKHR,    MissKHR,         CallableKHR};
  return std::ranges::count(kModels, model) != 0;
}

std::string PipelineVuid(spv::ExecutionModel model, std::string_view rule) {
  if (IsRayTracing(model)) return absl::StrCat("VUID-VkRayTracingPipelineCreateInfoKHR-", rule);
  return absl::StrCat("VUID-Vk", model == spv::ExecutionModel::GLCompute ? "Compute" : "Graphics",
                      "PipelineCreateInfo-", rule);
}

std::string ResourcesVuid(spv::ExecutionModel model) {
  if (IsRayTracing(model)) return PipelineVuid(model, "layout-03428");
  return PipelineVuid(model,
                      model == spv::ExecutionModel::GLCompute ? "layout-01687" : "layout-01688");
}

}  // namespace spvfit
