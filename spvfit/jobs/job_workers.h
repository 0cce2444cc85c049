// The processes in which jobs run, so that a crash or a hang costs one module and not the caller.

#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace spvfit {

class WorkerPool;

enum class WorkerStart : uint8_t {
  // By fork(), unless the system has none or SPVFIT_SPAWN_WORKERS is set. Only for a caller that
  // has no other thread at work during a run.
  kQuickest,
  // By running this same program with kWorkerArgument.
  kSpawn,
};

// A program that may spawn workers must call ServeJobs() when this is its one argument.
inline constexpr std::string_view kWorkerArgument = "--as-worker";

[[noreturn]] void ServeJobs();

// No worker starts until a job needs one. Each then stays, with glslang's tables, until the pool
// goes.
std::shared_ptr<WorkerPool> MakeWorkerPool(WorkerStart start = WorkerStart::kQuickest);

// What a worker is sent. `kind` is the job's kName.
std::string RequestFor(std::string_view kind, std::string_view encoded_job, std::string input);

// What a worker sends back.
struct JobReply {
  std::string_view encoded_outcome;
  // Whether the outcome would be the same next time.
  bool is_repeatable = false;
};

// An empty outcome, which does not decode, means that the request was not understood.
JobReply ParseReply(std::string_view reply);

}  // namespace spvfit
