// Runs tasks in other processes, so that a crash, a hang or runaway memory costs one task and not
// the run.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/text/errors.h"

namespace spvfit {

// Does a task, in a worker. A task that kills its worker comes again with `crashes` one higher, and
// should then attempt less.
using Responder = std::string (*)(std::string_view request, int crashes);

// How a worker comes to be.
struct WorkerProgram {
  // Starts a program of this same build, which calls ServeAsWorker().
  std::vector<std::string> command;
  // If this is set and the system can fork, a worker is a copy of this process instead, which is
  // quicker. The caller must then have no other thread that holds a lock which a task needs.
  Responder respond_in_fork = nullptr;
};

// Answers a pool over standard input and output, until that pool is gone.
[[noreturn]] void ServeAsWorker(Responder respond);

// Past either of these, a task counts as having crashed.
struct TaskLimits {
  // Of processor time.
  uint64_t seconds = 0;
  // By which the worker's memory may grow; zero for no limit.
  uint64_t bytes = 0;
};

// The functions run in the caller, on several threads at once.
struct Tasks {
  size_t count = 0;
  // Empty if the task turns out to need no worker.
  std::function<std::optional<std::string>(size_t task)> request;
  // Called once for each task that has a request. There is no reply if the task crashed each time.
  std::function<void(size_t task, std::optional<std::string_view> reply)> collect;
  std::function<TaskLimits(size_t task)> limits;
  // From here on, tasks are expected to be so quick that several are best sent at once.
  size_t first_quick = SIZE_MAX;
  // How often a task is tried.
  int attempts = 1;
  // If set, called at most every 100 ms once the run is half a second old, by one thread at a time.
  std::function<void(size_t done)> show_progress;
};

class Worker;

// Starts workers as they are needed, and keeps them until it goes.
class WorkerPool {
 public:
  explicit WorkerPool(WorkerProgram program);
  ~WorkerPool();
  WorkerPool(const WorkerPool&) = delete;
  WorkerPool& operator=(const WorkerPool&) = delete;

  // Tasks start in order, and runs take turns. `jobs` of zero means one worker for each core that
  // the process may use.
  absl::Status Run(const Tasks& tasks, size_t jobs);

 private:
  WorkerProgram program_;
  std::mutex turn_;
  // Null for each that has died. A small run uses the first, which are the warmest.
  std::vector<std::unique_ptr<Worker>> workers_;
};

}  // namespace spvfit
