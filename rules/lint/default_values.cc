#include "absl/strings/str_cat.h"
#include "rules/lint/limits.h"
#include "rules/lint/rule.h"

namespace spvfit {
namespace {

void Check(const Specialized& specialized, const DeviceNeeds& needs, Findings& findings) {
  const Module& module = specialized.analysis.module;
  if (module.decorations().All(spv::Decoration::SpecId).empty()) return;
  std::vector<Id> inputs;
  for (const LimitNeed& need : needs.limits) {
    inputs.insert(inputs.end(), need.inputs.begin(), need.inputs.end());
    for (const Term& term : need.terms)
      inputs.push_back(DataTypeOf(module, term.variable).result_id());
  }
  for (const JointNeed& need : needs.joint)
    inputs.insert(inputs.end(), need.inputs.begin(), need.inputs.end());
  std::vector<Id> defaults;
  for (const Instruction constant : specialized.constants.InputsOf(inputs)) {
    if (!specialized.constants.IsOverridden(constant)) defaults.push_back(constant.result_id());
  }
  if (defaults.empty()) return;
  findings.push_back({.message = absl::StrCat("the verdicts hold only for ",
                                              DescribeInputs(specialized, defaults)),
                      .subject = "specialization",
                      .help = "pass the values that your application sets with --spec"});
}

}  // namespace

const Rule rules::kDefaultValues = {
    .name = "default-values",
    .severity = Severity::kNote,
    .summary = "The verdicts rest on the default values of specialization constants.",
    .explanation = R"(
A size that a device limits is computed from constants that the application may set. The
verdicts hold for the defaults, and for no other values.

Pass the values that your application uses with `--spec NAME=A,B`, or list them under `spec` in
spvfit.yaml.
)",
    .check_variant = Check,
};

}  // namespace spvfit
