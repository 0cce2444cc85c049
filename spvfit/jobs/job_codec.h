// Encodes jobs and their outcomes. This is apart because it is slow to compile.

#pragma once

#include <optional>
#include <string>

#include "spvfit/jobs/jobs.h"
#include "spvfit/sources/include_graph.h"

// Each kind of job. A kind that is named here can be encoded, run and sent to a worker.
#define SPVFIT_FOR_EACH_JOB(X) X(ExtractJob) X(DescribeJob) X(FixJob) X(CompileJob)

namespace spvfit {

template <typename Job>
struct JobCodec {
  using Outcome = JobOutcome<typename Job::Result>;

  // Equal jobs of one kind give equal bytes.
  static std::string EncodeJob(const Job& job);
  static std::optional<Job> DecodeJob(std::string bytes);
  static std::string EncodeOutcome(const Outcome& outcome);
  static std::optional<Outcome> DecodeOutcome(std::string bytes);
};

// NOLINTNEXTLINE(bugprone-macro-parentheses): a type takes no parentheses
#define SPVFIT_DECLARE_CODEC(Job) extern template struct JobCodec<Job>;
SPVFIT_FOR_EACH_JOB(SPVFIT_DECLARE_CODEC)
#undef SPVFIT_DECLARE_CODEC

// All that a compiler reads of a tree: the texts, and which includes which.
std::string EncodeTree(const SourceTree& tree);
std::optional<SourceTree> DecodeTree(std::string bytes);

}  // namespace spvfit
