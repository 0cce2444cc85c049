#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "absl/functional/function_ref.h"
#include "spvfit/cache/cache.h"
#include "spvfit/jobs/job_workers.h"
#include "spvfit/jobs/jobs.h"
#include "spvfit/modules/modules.h"

namespace spvfit {

struct RunnerOptions {
  // How many modules to work on at once; zero for one for each core.
  size_t jobs = 0;
  // Run jobs in other processes, so that a crash or a hang costs one module and not the caller.
  bool isolate = false;
  // Where results outlast the run; none are kept if this is empty.
  std::optional<std::string> cache_directory;
  // If set, it is told how a long run is going, and then that it is over, with `done` at `total`.
  std::function<void(size_t done, size_t total)> show_progress;
  // With `isolate`, the processes to use. A caller that holds a pool from MakeWorkerPool() chooses
  // how they start, and keeps them warm from run to run. If null, each run starts its own.
  std::shared_ptr<WorkerPool> workers;
};

template <typename Job>
struct Task {
  const ModuleInput* module;
  Job job;
};

// Runs jobs. Equal jobs on equal modules run once, and not at all if the cache has their outcome.
class JobRunner {
 public:
  template <typename Job>
  using Outcome = std::shared_ptr<const JobOutcome<typename Job::Result>>;

  JobRunner(const FileSystem& files, RunnerOptions options);

  // Calls `take` with each task's position and outcome, from several threads and in any order.
  // Outcomes are made a batch at a time, so memory stays bounded unless `take` keeps them.
  template <typename Job>
  absl::Status Run(std::span<const Task<Job>> tasks,
                   absl::FunctionRef<void(size_t, const Outcome<Job>&)> take);

  // For the runs that follow, whose work is quicker to do again than to store.
  void StopCaching() { cache_.reset(); }

 private:
  const FileSystem& files_;
  RunnerOptions options_;
  // Of this program and the SPIRV-Tools that it runs with.
  Digest build_;
  std::optional<Cache> cache_;
};

}  // namespace spvfit
