// Vectors of one component, or of more than four (VK_EXT_shader_long_vector).

#include "rules/measure/pass.h"

namespace spvfit {
namespace {

constexpr int64_t kMostPlainComponents = 4;

Amount ComponentsOf(const Stage& stage, Instruction vector) {
  return vector.is(Op::OpTypeVector) ? ComponentCount(vector)
                                     : Amount::Count(stage.constants.Value(vector.arg(1)));
}

void Run(const Stage& stage, DeviceNeeds& needs) {
  // Otherwise a long vector is a kernel's, a cooperative vector, or invalid.
  if (!stage.analysis.declared.enabled.contains(Capability::LongVectorEXT)) return;
  stage.ForEach({Op::OpTypeVector, Op::OpTypeVectorIdEXT}, [&](Instruction type) {
    const Amount count = ComponentsOf(stage, type);
    if (count.value() > 1 && count.value() <= kMostPlainComponents) return;
    needs.Require({vk::Feature::longVector}, "a vector of one component, or of more than four,",
                  "VUID-RuntimeSpirv-None-12295", stage.SiteOf(type));
    needs.limits.push_back({.limit = vk::Property::maxVectorComponents,
                            .amount = count,
                            .unit = "components in a vector",
                            .vuid = "VUID-RuntimeSpirv-longVector-12296",
                            .site = stage.SiteOf(type),
                            .inputs = {type.result_id()}});
  });
}

}  // namespace

const DevicePass device_passes::kLongVectors = {.run = Run, .measures = true};

}  // namespace spvfit
