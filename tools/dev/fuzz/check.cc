// The loader, and every pass and report behind it. SPIRV-Tools' validator is left out: it is known
// to crash on damaged modules, and the command line outlives that.

#include "rules/lint/check.h"

#include <tuple>

#include "profiles/load/load.h"
#include "spvfit/report/format.h"
#include "spvfit/report/needs_report.h"
#include "tools/dev/fuzz/target.h"

namespace spvfit {

void Fuzz(std::string_view input) {
  static const std::vector<Target> kTargets = {
      Target(*LoadProfile("baseline")), Target(*LoadProfile("vulkan-1.0")),
      Target(*LoadProfile("roadmap-2024")), Target(*LoadProfile("opencl-2.2"))};
  LoadResult loaded = Load(input);
  if (std::holds_alternative<LoadFault>(loaded)) return;
  const Source source = {std::get<Module>(std::move(loaded))};
  const Analysis analysis(source.module);
  const std::vector<Variant> variants(1);

  const CheckResult result =
      Check(source, analysis, variants, kTargets,
            {.advice = true, .validator_crashed = true, .subgroup_size = 1, .has_lock_file = true});
  for (const Format* format : AllFormats())
    std::ignore = format->render({kTargets}, {"m.spv", {"m.spv", 0}}, result);
  std::ignore = NeedsJson({.analysis = &analysis,
                           .usages = MeasureUsage(analysis, variants),
                           .per_op = true,
                           .why_name = "Shader",
                           .why = ExplainNeed(source, analysis, variants[0], "Shader", false)});
}

}  // namespace spvfit
