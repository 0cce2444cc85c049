// The loader, and every pass and report behind it. SPIRV-Tools' validator is left out: it is known
// to crash on damaged modules, and the command line outlives that.

#include "rules/judge/check.h"

#include <sstream>

#include "profiles/load/load.h"
#include "rules/describe/questions.h"
#include "rules/views/lock/lock.h"
#include "spvfit/jobs/job_codec.h"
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
  const auto needs = std::make_shared<const ModuleNeeds>(
      *Extract(source, {.validation = ExtractOptions::Validation::kOwnRules,
                        .entry_point_triples = true,
                        .instruction_triples = true,
                        .subgroup_size = 1}));
  using Codec = JobCodec<ExtractJob>;
  Require(Codec::DecodeOutcome(Codec::EncodeOutcome({*needs}))->result == *needs,
          "needs can be stored");

  const LockEntry entry = LockEntryOf(*needs);
  ModuleResult module = {Check(*needs, kTargets, {.advice = true, .current = &entry}),
                         {"m.spv", {"m.spv", 0}}};
  std::vector<Why> why = ExplainNeed(*needs, "Shader");
  Questions questions(module.findings, why, {});
  questions.Answer(Describe(source, questions.TakeAll()));

  std::ostringstream out;
  for (const Format* format : AllFormats()) format->write({{{module}}, kTargets}, {}, out);
  module.findings.clear();
  WriteNeeds({{{module}}, {{needs, UsageOf(*needs), why}}, true, "Shader"}, "json", out, out);
}

}  // namespace spvfit
