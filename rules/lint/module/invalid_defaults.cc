#include "rules/findings/fault_finding.h"
#include "rules/findings/rule.h"

namespace spvfit {
namespace {

void Check(const VariantNeeds& variant, Reporter& out) {
  for (const SpecializationFault& it : variant.specialization_faults) {
    if (it.is_chosen) continue;
    out.Add([&] {
      Finding finding = FindingFor(it);
      finding.help = "set these constants as your application does, with --spec or in spvfit.yaml";
      return finding;
    });
  }
}

}  // namespace

const Rule rules::kInvalidDefaults = {
    .name = "invalid-defaults",
    .verdict = Verdict::kUnknown,
    .summary = "The default values of specialization constants make the module invalid.",
    .explanation = R"(
A default is often a placeholder that the application always replaces, so the module may well
work. With the defaults no device takes it, and the verdict is unknown until you give the values.

The finding lists the constants to set. Pass them with `--spec NAME=VALUE`, or list them under
`spec` in spvfit.yaml.
)",
    .check_variant = Check,
};

}  // namespace spvfit
