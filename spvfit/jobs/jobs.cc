#include "spvfit/jobs/jobs.h"

#include <algorithm>

#include "support/text/errors.h"

namespace spvfit {
namespace {

Fault ValidatorCrashed() {
  return {
      "SPIRV-Tools' validator crashed or hung on this module, which it does only on damaged ones"};
}

}  // namespace

absl::StatusOr<ModuleNeeds> ExtractJob::Run(const Source& source, std::string_view bytes) const {
  if (!after_fix) return Extract(source, options);
  const Fixed fixed = Fix(source, bytes, *after_fix);
  const auto reread = ReadSource(fixed.bytes, read);
  if (!std::holds_alternative<Source>(reread)) return Failed("the module cannot be fixed");
  return Extract(std::get<Source>(reread), options);
}

absl::StatusOr<ModuleNeeds> ExtractJob::RunAfterCrash(const Source& source) const {
  if (after_fix) return Failed("the module cannot be fixed");
  ExtractOptions without_validator = options;
  without_validator.validation =
      std::min(options.validation, ExtractOptions::Validation::kOwnRules);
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
  return Fix(source, bytes, for_vulkan);
}

absl::StatusOr<Fixed> FixJob::RunAfterCrash(const Source& /*source*/) {
  return Fixed{.refusal = ValidatorCrashed()};
}

}  // namespace spvfit
