#include "rules/measure/entry_points.h"

#include <array>

namespace spvfit {

void MeasureEachEntryPoint(const Specialized& specialized, const DeviceOptions& options,
                           absl::FunctionRef<void(DeviceNeeds&)> take) {
  static constexpr std::array kPasses = {
#define SPVFIT_DEVICE_PASS(name) &device_passes::name,
#include "rules/measure/passes.inc"
#undef SPVFIT_DEVICE_PASS
  };
  StageCache cache = {OwnerIndex(specialized.analysis.module)};
  for (const EntryPoint* entry_point : specialized.analysis.entry_points) {
    const Stage stage(specialized, *entry_point, options, cache);
    DeviceNeeds needs;
    for (const DevicePass* pass : kPasses) {
      if (pass->measures || !options.only_limits) pass->run(stage, needs);
    }
    take(needs);
  }
}

}  // namespace spvfit
