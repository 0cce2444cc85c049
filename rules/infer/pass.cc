#include "rules/infer/pass.h"

#include <algorithm>
#include <array>

namespace spvfit {

bool PassContext::HasStage(std::initializer_list<spv::ExecutionModel> models) const {
  return std::ranges::any_of(module.entry_points(), [&](const EntryPoint& entry_point) {
    return std::ranges::find(models, entry_point.model) != models.end();
  });
}

bool PassContext::ReachedFrom(std::initializer_list<spv::ExecutionModel> models,
                              Instruction it) const {
  if (!stages_) stages_.emplace(module, modes);
  return std::ranges::any_of(
      models, [&](spv::ExecutionModel model) { return stages_->Reaches(model, it); });
}

std::span<const Pass* const> AllPasses() {
  static constexpr std::array kAll = {
#define SPVFIT_PASS(name) &passes::name,
#include "rules/infer/passes.inc"
#undef SPVFIT_PASS
  };
  return kAll;
}

NeedList InferNeeds(const PassContext& context) {
  NeedList needs;
  for (const Pass* pass : AllPasses()) pass->run(context, needs);
  return needs;
}

}  // namespace spvfit
