// Does a job, given its input: a module's bytes or, for a CompileJob, an encoded tree of sources.
// It reads no file, so it does the same in a worker as in the caller.

#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "spvfit/jobs/jobs.h"

namespace spvfit {

// After a crash, less is attempted.
template <typename Job>
JobOutcome<typename Job::Result> Perform(const Job& job, std::string_view input, bool has_crashed) {
  ReadOptions options = job.read;
  options.seek_valid_version &= !has_crashed;
  auto read = ReadSource(input, options);
  if (auto* fault = std::get_if<LoadFault>(&read)) return {.malformed = std::move(*fault)};

  const Source& source = std::get<Source>(read);
  auto result = has_crashed ? job.RunAfterCrash(source) : job.Run(source, input);
  if (!result.ok()) return {.refusal = std::string(result.status().message())};
  return {.result = *std::move(result)};
}

JobOutcome<Compiled> Perform(const CompileJob& job, std::string_view input, bool has_crashed);

}  // namespace spvfit
