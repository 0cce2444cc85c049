#pragma once

#include <cstddef>
#include <cstdint>

#include "spvfit/engine/project.h"

namespace spvfit {

// Whether a run over some of a project's modules also takes those that go together with them.
enum class Companions : uint8_t { kLeaveOut, kAdd };

// Adds the modules that `pipelines`, `links`, `optional` and `alternatives` name, as far as the run
// is about them. With kAdd, it also says how the modules go together.
absl::Status AddGroupedModules(const Project& project, Companions companions, size_t jobs,
                               Found& found, RunResult& result);

}  // namespace spvfit
