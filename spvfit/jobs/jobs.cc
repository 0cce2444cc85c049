#include "spvfit/jobs/jobs.h"

#include <algorithm>

#include "support/text/errors.h"

namespace spvfit {
namespace {

Fault ValidatorCrashed() {
  return {
      "SPIRV-Tools' validator crashed or hung on this module, which it does only on damaged ones"};
}

ExtractOptions WithoutValidator(ExtractOptions options) {
  options.validation = std::min(options.validation, ExtractOptions::Validation::kOwnRules);
  return options;
}

}  // namespace

absl::StatusOr<ModuleNeeds> ExtractJob::Run(const Source& source, std::string_view bytes) const {
  if (!after_fix) return Extract(source, options);
  const Fixed fixed = Fix(source, bytes, after_fix->goal,
                          after_fix->known_validity ? Trust::kValidModule : Trust::kNothing);
  const auto reread = ReadSource(fixed.bytes, read);
  if (!std::holds_alternative<Source>(reread)) return Failed("the module cannot be fixed");
  if (fixed.is_validated) return Extract(std::get<Source>(reread), options);
  SPVFIT_ASSIGN_OR_RETURN(ModuleNeeds needs,
                          Extract(std::get<Source>(reread), WithoutValidator(options)));
  needs.validity = *after_fix->known_validity;
  return needs;
}

absl::StatusOr<ModuleNeeds> ExtractJob::RunAfterCrash(const Source& source) const {
  if (after_fix) return Failed("the module cannot be fixed");
  const ExtractOptions without_validator = WithoutValidator(options);
  SPVFIT_ASSIGN_OR_RETURN(ModuleNeeds needs, Extract(source, without_validator));
  if (options.validation != without_validator.validation)
    needs.validity.universal.faults = {ValidatorCrashed()};
  return needs;
}

absl::StatusOr<DescribeJob::Result> DescribeJob::Run(const Source& source,
                                                     std::string_view /*bytes*/) const {
  return Describe(source, questions);
}

absl::StatusOr<DescribeJob::Result> DescribeJob::RunAfterCrash(const Source& /*source*/) const {
  Result offsets(questions.size());
  for (size_t i = 0; i < questions.size(); ++i) {
    if (questions[i].site) offsets[i].location.offset = questions[i].site.offset;
  }
  return offsets;
}

absl::StatusOr<Fixed> FixJob::Run(const Source& source, std::string_view bytes) const {
  return Fix(source, bytes, goal);
}

absl::StatusOr<Fixed> FixJob::RunAfterCrash(const Source& /*source*/) {
  return Fixed{.refusal = ValidatorCrashed(), .is_refused = true};
}

}  // namespace spvfit
