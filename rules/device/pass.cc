#include "rules/device/pass.h"

#include <algorithm>

namespace spvfit {

Stage::Stage(const Specialized& specialized, const EntryPoint& entry_point_in)
    : analysis(specialized.analysis),
      module(analysis.module),
      constants(specialized.constants),
      layouts(specialized.layouts),
      entry_point(entry_point_in),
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

std::vector<Instruction> Stage::Variables(spv::StorageClass storage) const {
  std::vector<Instruction> found;
  std::ranges::copy_if(variables_, std::back_inserter(found),
                       [&](Instruction it) { return VariableClass(it) == storage; });
  return found;
}

DeviceNeeds FindDeviceNeeds(const Specialized& specialized) {
  static constexpr std::array kPasses = {
#define SPVFIT_DEVICE_PASS(name) &device_passes::name,
#include "rules/device/passes.inc"
#undef SPVFIT_DEVICE_PASS
  };
  DeviceNeeds needs;
  for (const EntryPoint* entry_point : specialized.analysis.entry_points) {
    const Stage stage(specialized, *entry_point);
    const size_t first = needs.limits.size();
    for (const DevicePass* pass : kPasses) pass->run(stage, needs);
    for (LimitNeed& need : std::span(needs.limits).subspan(first)) need.entry_point = entry_point;
  }
  return needs;
}

}  // namespace spvfit
