#include "spvfit/jobs/perform.h"

#include <optional>

#include "spvfit/jobs/job_codec.h"
#include "spvfit/sources/glsl.h"
#include "support/text/errors.h"

namespace spvfit {

JobOutcome<Compiled> Perform(const CompileJob& job, std::string_view input, bool /*has_crashed*/) {
  const std::optional<SourceTree> tree = DecodeTree(std::string(input));
  auto compiled = tree ? CompileGlsl(*tree, job.macros, job.stage, job.target)
                       : Failed("a worker's request is damaged");
  if (compiled.ok()) return {.result = *std::move(compiled)};
  return {.malformed = LoadFault{std::string(compiled.status().message())}, .is_unreadable = true};
}

}  // namespace spvfit
