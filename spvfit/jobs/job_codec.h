// Encodes jobs and their outcomes. This is apart because it is slow to compile.

#pragma once

#include <optional>
#include <string>

#include "spvfit/jobs/jobs.h"

namespace spvfit {

template <typename Job>
struct JobCodec {
  using Outcome = JobOutcome<typename Job::Result>;

  // Equal jobs give equal bytes.
  static std::string EncodeJob(const Job& job);
  static std::string EncodeOutcome(const Outcome& outcome);
  static std::optional<Outcome> DecodeOutcome(std::string bytes);
};

extern template struct JobCodec<ExtractJob>;
extern template struct JobCodec<DescribeJob>;
extern template struct JobCodec<FixJob>;
extern template struct JobCodec<CompileJob>;

}  // namespace spvfit
