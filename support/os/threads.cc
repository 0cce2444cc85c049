#include "support/os/threads.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <system_error>
#include <thread>
#include <vector>

#include "support/os/program.h"

namespace spvfit {

size_t JobsFor(size_t count, size_t jobs) {
  return std::min({jobs != 0 ? jobs : UsableCores(), count, kMostJobs});
}

void ParallelFor(size_t count, size_t jobs, absl::FunctionRef<void(size_t)> body) {
  std::atomic<size_t> next = 0;
  std::atomic_flag failed;
  std::exception_ptr failure;
  const auto work = [&] {
    try {
      for (size_t index = next++; index < count; index = next++) body(index);
    } catch (...) {
      next = count;
      if (!failed.test_and_set()) failure = std::current_exception();
    }
  };
  const size_t threads = JobsFor(count, jobs);
  std::vector<std::jthread> helpers;
  try {
    while (helpers.size() + 1 < threads) helpers.emplace_back(work);
  } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): fewer threads will do
  }
  work();
  helpers.clear();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace spvfit
