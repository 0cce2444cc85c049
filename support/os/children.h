// What starting and being a child process ask of each system. It is for this folder's use only.
#pragma once

#include <chrono>
#include <cstddef>
#include <memory>
#include <string>
#include <vector>

#include "absl/functional/function_ref.h"
#include "reproc++/reproc.hpp"
#include "support/os/descriptor.h"
#include "support/text/errors.h"

namespace spvfit {

// Call before starting a child. A parent that ignores SIGCHLD passes that on, and the system then
// discards each child's exit status.
void KeepExitStatuses();

reproc::handle HandleForChild(const Descriptor& descriptor);

// Each as "NAME=VALUE".
std::vector<std::string> WholeEnvironment();

// A running process, which is killed when the object goes.
class Child {
 public:
  virtual ~Child() = default;
};

// Elsewhere there is no fork(), or the system's own libraries do not survive one.
#ifdef __linux__
inline constexpr bool kCanFork = true;
#else
inline constexpr bool kCanFork = false;
#endif

// Runs `body`, which must not return, in a copy of this process. Defined only if kCanFork.
absl::StatusOr<std::unique_ptr<Child>> Fork(absl::FunctionRef<void()> body);

// Gives standard output a new number, and leads the old one nowhere.
Descriptor DivertStandardOutput();

// No dump of memory, and no dialog.
void CrashQuietly();

// On a thread that is never joined. False if none could be started.
bool StartThread(void (*body)(void*), void* argument, size_t stack_bytes);

// Of this whole process.
std::chrono::milliseconds ProcessorTime();
size_t MemoryInUse();

}  // namespace spvfit
