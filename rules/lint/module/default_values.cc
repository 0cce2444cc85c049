#include "absl/strings/str_cat.h"
#include "rules/findings/rule.h"

namespace spvfit {
namespace {

void Check(const VariantNeeds& variant, Reporter& out) {
  if (variant.defaults.empty()) return;
  out.Add([&] {
    return Finding{.message = absl::StrCat("the verdicts hold only for ", variant.defaults),
                   .subject = "specialization",
                   .help = "pass the values that your application sets with --spec"};
  });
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
