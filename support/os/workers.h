// Runs tasks in forked processes, so that a crash in SPIRV-Tools costs one task and not the run.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include "support/text/errors.h"

namespace spvfit {

struct Tasks {
  size_t count = 0;
  // Runs in a worker. A task that kills its worker is run again with `crashes` one higher, and
  // should then attempt less.
  std::function<std::string(size_t task, int crashes)> run;
  // Runs in the caller, once for each task and in no particular order.
  std::function<void(size_t task, std::string_view result)> collect;
  // The seconds of processor time after which a task counts as having crashed.
  std::function<size_t(size_t task)> seconds_allowed;
  // If set, runs in the caller every 100 ms once the run is half a second old.
  std::function<void(size_t done)> show_progress;
  // How much a worker's memory may grow before the worker crashes; zero for no limit.
  size_t bytes_allowed = 0;
};

// Tasks start in order. `jobs` of zero means one for each core that the process may use. The
// caller must have no other thread that holds a lock which a task needs.
absl::Status RunInWorkers(const Tasks& tasks, size_t jobs);

}  // namespace spvfit
