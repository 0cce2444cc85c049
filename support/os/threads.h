#pragma once

#include <cstddef>

#include "absl/functional/function_ref.h"

namespace spvfit {

inline constexpr size_t kMostJobs = 256;

// How many threads or processes to give `count` tasks. `jobs` of zero asks for one for each core
// that this process may use.
size_t JobsFor(size_t count, size_t jobs);

// Calls `body` for each index below `count`, starting them in order, on up to `jobs` threads of
// which the caller's is one. No thread outlives the call. After an exception no more indices are
// started, and the caller gets the exception.
void ParallelFor(size_t count, size_t jobs, absl::FunctionRef<void(size_t)> body);

}  // namespace spvfit
